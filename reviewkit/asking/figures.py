"""Counts, shares and means: of all the reviews in scope, or by group, or over time."""

from dataclasses import replace
from typing import Any

import pandas as pd

from reviewkit.agents.evidence import finding
from reviewkit.agents.scope import labels
from reviewkit.agents.timeline import periods
from reviewkit.asking import phrases
from reviewkit.asking.query import UNITS, Query, unit_of
from reviewkit.asking.subjects import passages
from reviewkit.errors import NeedsInput
from reviewkit.flow.answer import Answer
from reviewkit.render import charts
from reviewkit.reviews.ratings import star_level
from reviewkit.reviews.view import Reviews
from reviewkit.wording import percent

LEAST = 20  # reviews, for a group to be ranked by a share or a mean
_LISTED = 5
_CHARTED = 15
_OF_COLUMN = ("mean", "median", "sum", "min", "max", "distinct")


def _rows(reviews: Reviews, query: Query) -> tuple[pd.DataFrame, Any]:
    """For each review in scope its `value`, and whether it is a `hit`; and the hits as evidence."""
    rows = pd.DataFrame(
        {"hit": reviews.counted.index.isin(reviews.where(**query.counting).counted.index)},
        reviews.counted.index,
    )
    found = None
    if query.about or query.side:
        found = passages(reviews, query.about, query.side, both=query.measure == "favour")
        if query.measure == "favour":
            found = found[found.polarity != "neutral"].drop_duplicates("id")
            rows["value"] = found.set_index("id").polarity.eq("positive").astype(float)
        rows["hit"] &= rows.index.isin(found["id"]) != query.exclude
    if query.measure in _OF_COLUMN:
        rows["value"] = labels(reviews, query.column)
        rows["hit"] &= rows["value"].notna()
    if query.measure == "share":  # of those that could have been counted
        known = [labels(reviews, name).notna() for name in query.counting if name == "rating"]
        rows = rows[known[0]] if known else rows
    hits = rows.index[rows.hit]
    return rows, hits if found is None or query.exclude else found[found["id"].isin(hits)]


def _table(rows: pd.DataFrame, groups: Any, measure: str) -> pd.DataFrame:
    table = rows.hit.groupby(groups).agg(count="sum", reviews="size")
    if measure == "count":
        return table.assign(value=table["count"], size=table.reviews)
    if measure == "share":
        return table.assign(value=table["count"] / table.reviews, size=table.reviews)
    how = {"distinct": "nunique", "favour": "mean"}.get(measure, measure)
    return table.assign(
        value=rows["value"].where(rows.hit).groupby(groups).agg(how), size=table["count"]
    )


def _shown(value: Any, measure: str) -> str:
    if measure in ("share", "favour"):
        return percent(value)
    if isinstance(value, str | pd.Timestamp):
        return str(value)[:10]
    return f"{value:,.2f}" if measure == "mean" or value % 1 else f"{value:,.0f}"


def _gap(reviews: Reviews, gap: float, measure: str) -> str:
    if measure in ("share", "favour"):
        return reviews.say("ask.percentage_points", points=100 * gap)
    return _shown(gap, measure)


def _plain(value: Any) -> Any:
    if isinstance(value, pd.Timestamp):
        return f"{value:%Y-%m-%d}"
    return value.item() if hasattr(value, "item") else value


def _words(reviews: Reviews, query: Query) -> dict[str, str]:
    say = reviews.say
    words = {"scope": phrases.scope(reviews, query), "counted": phrases.counted(reviews, query)}
    words["within"] = words["scope"] or say("ask.all")
    what = say(
        f"ask.what_{query.measure}", column=phrases.column_name(reviews, query.column), **words
    )
    return words | {"what": what}


def _single(reviews: Reviews, query: Query) -> Answer:
    say = reviews.say
    rows, evidence = _rows(reviews, query)
    count = int(rows.hit.sum())
    words = _words(reviews, query)
    if rows.empty or (not count and query.measure not in ("count", "share")):
        text = say("ask.none", **words)
        if query.measure != "count":
            raise NeedsInput(text)
        return Answer(text, value=0)
    value = _table(rows, lambda _: 0, query.measure).value.iloc[0]
    figures = {"count": count, "of": len(rows), "share": count / len(rows)}
    key = "ask.statistic"
    if query.measure in ("count", "share"):
        key = "ask.part" if words["counted"] else "ask.one" if count == 1 else "ask.count"
    if query.measure in ("min", "max") and query.column == "date":
        key = f"ask.dated_{query.measure}"
    text = say(key, value=_shown(value, query.measure), **figures, **words)
    return Answer(
        text, findings=[finding(reviews, text, "answer", evidence, len(rows))], value=_plain(value)
    )


def _groups(reviews: Reviews, by: str) -> pd.Series:
    if by not in (*UNITS, "period"):
        groups = labels(reviews, by)
        return star_level(groups) if by == "rating" else groups
    dates = reviews.counted.date
    if by == "period":
        starts = periods(dates)
        monthly = starts.dt.day.eq(1)[starts.notna()].all()
        return starts.dt.strftime("%Y-%m" if monthly else "%Y-%m-%d")
    return (
        dates.dt.to_period(UNITS[by]).dt.start_time.dt.strftime("%Y-%m-%d")
        if by == "week"
        else dates.dt.to_period(UNITS[by]).astype("str").where(dates.notna())
    )


def _entry(reviews: Reviews, row: Any, query: Query) -> str:
    key = "ask.entry_count" if query.measure == "count" else "ask.entry"
    name = phrases.label(reviews, str(query.by), row.Index)
    return reviews.say(key, name=name, value=_shown(row.value, query.measure), size=row.size)


def _chart(reviews: Reviews, query: Query, table: pd.DataFrame, title: str) -> charts.Chart:
    ticks = {"share": ".0%", "favour": ".0%", "mean": ".1f"}.get(query.measure, ",")
    over_time = query.by in (*UNITS, "period") and query.pick is None
    table = table if over_time else table.head(_CHARTED)
    hover = [_entry(reviews, row, query) for row in table.itertuples()]
    series = {"": (table.value, charts.BLUE, hover)}
    if over_time:
        return charts.over_time(
            title, [pd.Period(name).start_time for name in table.index], series, ticks
        )
    names = [phrases.label(reviews, str(query.by), name) for name in table.index]
    return charts.bars(title, names, series, ticks=ticks)


def _as_written(reviews: Reviews, by: str | None, group: Any) -> Any:
    """A product's name without the brand that tells it from a namesake."""
    if by != "product":
        return _plain(group)
    products = reviews.rows["product"].loc[reviews.counted.index[reviews.counted["item"] == group]]
    return products.fillna(group).iloc[0]


def _apart(query: Query) -> Query:
    """Without the labels that are compared: the answer names each of them anyway."""
    column = "date" if query.by in UNITS else query.by
    listed = query.where.get(column or "")
    if not isinstance(listed, list) or len(listed) > _LISTED:
        return query
    if column == "date" and unit_of(str(listed[0])) != query.by:
        return query
    return replace(
        query, where={name: each for name, each in query.where.items() if name != column}
    )


def _lead(reviews: Reviews, query: Query, table: pd.DataFrame) -> tuple[list[str], Any]:
    """The answer's sentences, and its value."""
    say = reviews.say
    words = _words(reviews, _apart(query)) | {"by": phrases.column_name(reviews, str(query.by))}
    entries = [_entry(reviews, row, query) for row in table.itertuples()]
    listed = query.top or _LISTED
    if query.pick == "difference" and len(table) == 2 and query.by in UNITS:
        earlier, later = table.sort_index().itertuples()
        step = later.value - earlier.value
        key = "ask.rose" if step > 0 else "ask.fell" if step < 0 else "ask.stayed"
        first, last = (_entry(reviews, row, query) for row in (earlier, later))
        gap = _gap(reviews, abs(step), query.measure)
        return [say(key, gap=gap, first=first, last=last, **words)], _plain(abs(step))
    if query.pick == "difference" and len(table) == 2:
        gap = abs(table.value.iloc[0] - table.value.iloc[1])
        return [
            say(
                "ask.difference",
                gap=_gap(reviews, gap, query.measure),
                entries=say.join(entries),
                **words,
            )
        ], _plain(gap)
    if query.pick in ("highest", "lowest"):
        tied = query.top or int(table.value.eq(table.value.iloc[0]).sum())
        sentences = [
            say(f"ask.{query.pick}", entry=say.join(entries[: min(tied, listed)]), **words)
        ]
        if entries[tied:listed]:
            sentences.append(say("ask.then", entries=say.join(entries[tied:listed])))
        return sentences, _as_written(reviews, query.by, table.index[0])
    if query.by in (*UNITS, "period") and len(table) > listed:
        ends = {"first": entries[0], "last": entries[-1]}
        ends |= {"high": entries[table.value.argmax()], "low": entries[table.value.argmin()]}
        return [say("ask.trend", **ends, **words)], None
    return [say("ask.by", entries=say.join(entries[: max(listed, 8)]), **words)], None


def _grouped(reviews: Reviews, query: Query, by: str) -> Answer:
    say = reviews.say
    rows, _ = _rows(reviews, query)
    groups = _groups(reviews, by).loc[rows.index]
    whole = _table(rows, groups, query.measure).dropna(subset="value")
    if whole.empty:
        raise NeedsInput(say("ask.none", **_words(reviews, query)))
    named = by in query.where or (by in UNITS and isinstance(query.where.get("date"), list))
    usual = 1 if query.measure in ("count", "sum", "distinct") or named else LEAST
    least = query.least or (usual if whole["size"].max() >= usual else 1)
    table = whole[whole["size"] >= least]
    if table.empty:
        raise NeedsInput(say("ask.too_small", least=least, by=say.term(by)))
    if query.pick or by not in (*UNITS, "period", "rating"):
        table = table.sort_values(["value", "size"], ascending=[query.pick == "lowest", False])
    sentences, value = _lead(reviews, query, table)
    if len(table) < len(whole):
        sentences.append(say("ask.least", least=least, count=len(whole) - len(table)))
    cited = table.index[: query.top or 1] if query.pick in ("highest", "lowest") else table.index
    among = rows[groups.isin(cited)]
    return Answer(
        sentences[0],
        narrative=say.sentences(*sentences[1:]),
        findings=[finding(reviews, sentences[0], "answer", among.index[among.hit], len(among))],
        tables={"groups": table.drop(columns="size").rename_axis(by).reset_index()},
        charts={"groups": _chart(reviews, query, table, _words(reviews, query)["what"])},
        shown=("groups",),
        value=value,
    )


def figure(reviews: Reviews, query: Query) -> Answer:
    of_nothing = query.measure == "share" and not (query.counting or query.about or query.side)
    if query.by is None and of_nothing:
        raise NeedsInput(reviews.say("ask.share_of_what"))
    if query.by is None:
        return _single(reviews, query)
    if of_nothing:
        query = replace(query, measure="count")
    return _grouped(reviews, query, str(query.by))

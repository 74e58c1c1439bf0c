"""The load card: which column became what, and what happened to every row."""

from typing import TYPE_CHECKING, Any

from reviewkit.render.html import fragment

if TYPE_CHECKING:
    from reviewkit.reviews.view import Reviews


def caveats(reviews: "Reviews") -> list[str]:
    """What every reader of these reviews has to know."""
    say, notes = reviews.say, []
    if reviews.source.synthetic:
        notes.append(say("notes.synthetic"))
    if reviews.quota:
        notes.append(say("notes.quota", sign=say(f"notes.{reviews.quota}")))
    if reviews.source.account.needs_dayfirst:
        notes.append(say("notes.dayfirst"))
    return notes


def quality(reviews: "Reviews") -> list[str]:
    """A sentence for each kind of row that was set aside, repaired or only partly read."""
    say, account = reviews.say, reviews.source.account
    flags = reviews.source.frame.flag.take(reviews.rows).value_counts().drop("", errors="ignore")
    lines = [say(f"card.{flag}", count=count) for flag, count in flags.items()]
    for key, count in (("ragged", account.ragged), ("framing", account.framing)):
        lines += [say(f"card.{key}", count=count)] * bool(count)
    for role, (count, example) in account.unreadable.items():
        lines.append(say("card.unreadable", count=count, role=say.term(role), example=example))
    return lines


def _content(reviews: "Reviews") -> dict[str, Any]:
    say, account, counted = reviews.say, reviews.source.account, reviews.counted
    languages = reviews.column("language", counted).value_counts()
    figures = [(say("card.rows"), f"{len(reviews):,}"), (say.term("reviews"), f"{len(counted):,}")]
    figures += [(say.term(str(name)), f"{count:,}") for name, count in languages.items()]
    if counted.date.notna().any():
        figures.append(
            (say("card.period"), f"{counted.date.min():%Y-%m-%d} – {counted.date.max():%Y-%m-%d}")
        )
    lines = quality(reviews)
    lines += [say("card.scale", top=account.rating_scale)] * (account.rating_scale != 5)
    for key, names in (
        ("dropped", account.dropped),
        ("skipped", account.skipped),
        ("filtered", reviews.filters),
    ):
        lines += [say(f"card.{key}", names=say.join(names))] * bool(names)
    lines += [say("card.files", count=len(account.files))] * (len(account.files) > 1)
    roles = [(say.term(role), name) for role, name in account.columns.items()]
    return {
        "name": reviews.source.name,
        "figures": figures,
        "roles": roles,
        "lines": lines,
        "notes": caveats(reviews),
    }


def as_html(reviews: "Reviews") -> str:
    return fragment("card", say=reviews.say, **_content(reviews))


def as_text(reviews: "Reviews") -> str:
    content = _content(reviews)
    pairs = (
        "; ".join(f"{key}: {value}" for key, value in content[part])
        for part in ("figures", "roles")
    )
    return "\n".join([content["name"], *pairs, *content["notes"], *content["lines"]])

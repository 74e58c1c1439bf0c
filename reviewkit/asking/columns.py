"""The columns that a question speaks of, and its conditions on stars and other numbers."""

import re
from collections.abc import Iterator
from typing import Any

import pandas as pd

from reviewkit.asking.query import UNITS
from reviewkit.asking.sentence import Mention, Sentence, cue, whole
from reviewkit.content import CORE
from reviewkit.resources import knowledge
from reviewkit.text.numerals import numeral_value, numerals_up_to
from reviewkit.text.tokens import fold

_STAR = rf"(?<![\d.a-z])[1-5](?:\.0)?(?!\.?\d)|{numerals_up_to(5)}"
_STARS = r"[ -]?(?:stars?|颗?星(?!期)级?|★|\*|分(?![别钟析布类之]))"
_TO = r" ?(?:-|–|~|to|through|到|至) ?"
_OR = r"[ -]*(?:,|and|or|/|&|、|和|或者?|跟|加)? ?"
_NUMBER = r"(?<![\d.a-z])\d+(?:\.\d+)?(?!\.?\d)"
_PLAIN_HEADER = r"(?:[ _](?:name|ind|id|count|yes))+$"
_LEVELS = {"best": [5], "bad": [1, 2], "middling": [3], "good": [4, 5]}
_SPELLINGS = 4  # of yes and no, in one column
_BOUNDS = ("min", "max", "over", "under")


def selectable(frame: pd.DataFrame) -> list[str]:
    """The columns that an analyst would select by: filled, and not our own bookkeeping."""
    hidden = knowledge("asking")["not_offered"]
    return [name for name in frame.columns if name not in hidden and frame[name].count()]


def column_names(frame: pd.DataFrame) -> dict[str, str]:
    """For each column that holds anything, a pattern of what a question may call it."""
    book = knowledge("asking")
    names = {}
    for column in frame.columns.difference(CORE, sort=False):
        header = fold(column).replace("_", " ").strip()
        bare = re.sub(_PLAIN_HEADER, "", header)
        if not bare:  # an empty pattern would match everywhere
            continue
        own = [re.escape(column.lower()), re.escape(header), f"{re.escape(bare)}(?:e?s)?"]
        alike = [words for kind, words in book["headers"].items() if re.search(whole(kind), header)]
        names[column] = whole("|".join([*own, *alike]))
    return names | {column: cue("columns", column) for column in book["columns"]}


def _bound(sentence: Sentence, start: int, end: int, number: float) -> dict[str, float] | None:
    """As in "over 50" and 三星及以下."""
    for name in _BOUNDS:
        if sentence.before(start, cue(name), "the|age|of|a"):
            return {name: number}
    for name in ("min", "max", "under"):
        if sentence.after(end, cue(f"{name}_after"), "years? old|years|岁"):
            return {name: number}
    return None


def _levels(bound: dict[str, float]) -> list[int]:
    ((name, mark),) = bound.items()
    ends = {"min": (mark, 5), "max": (1, mark), "over": (mark + 1, 5), "under": (1, mark - 1)}
    first, last = ends[name]
    return list(range(int(first), int(last) + 1))


def read_stars(sentence: Sentence) -> Iterator[Mention]:
    listed = rf"(?:{_STAR})(?:(?:{_STARS})?(?:{_TO}|{_OR})(?:{_STAR}))*"
    rated = "rated|rating(?: of| is)?|ratings|scor(?:e|ed|es)|gave(?: it)?|give(?: it)?|评分|星级"
    bounds = "|".join(knowledge("asking")[name] for name in _BOUNDS)
    forms = [
        rf"(?P<marks>{listed}) ?\+?{_STARS}",
        rf"(?:{rated}) ?(?:an? )?(?:(?:{bounds}) ?(?:an? )?)?(?P<marks>{listed})(?!%| ?(?:reviews|条|个|款|年|月))",
    ]
    for form in forms:
        for match in sentence.find(whole(form)):
            start = match.start("marks")
            sentence.take(start, match.end())
            marks = [int(numeral_value(mark)) for mark in re.findall(_STAR, match["marks"])]
            if len(marks) == 2 and (
                re.search(f"{_TO}(?:{_STAR})$", match["marks"]) or sentence.before(start, "between")
            ):
                marks = list(range(min(marks), max(marks) + 1))
            elif len(marks) == 1 and "+" in match[0]:
                marks = _levels({"min": marks[0]})
            elif len(marks) == 1 and (bound := _bound(sentence, start, match.end(), marks[0])):
                marks = _levels(bound)
            sentence.take(*match.span())
            yield Mention("rating", marks, *match.span())
    for match in sentence.read("中差评"):
        yield Mention("rating", [1, 2, 3], *match.span())
    for name, levels in _LEVELS.items():
        for match in sentence.read(cue(name)):
            yield Mention("rating", levels, *match.span())


def _numbers_of(sentence: Sentence, numeric: dict[str, str], place: int) -> str | None:
    """The column named nearest to a number. People who are "over 50" are so by age."""
    named = [
        (min(abs(match.start() - place), abs(match.end() - place)), column)
        for column, pattern in numeric.items()
        for match in re.finditer(pattern, sentence.text)
    ]
    if named and min(named)[0] <= 22:
        return min(named)[1]
    return next(
        (column for column, pattern in numeric.items() if re.fullmatch(pattern, "age")), None
    )


def _range(sentence: Sentence, match: re.Match[str], named: bool) -> Any:
    first = float(match["first"])
    first = int(first) if first.is_integer() else first
    if match["decade"]:  # "the under 40s" are not in their forties
        return _bound(sentence, *match.span(), first) or {"min": first, "max": first + 9}
    if match["last"]:
        return {"min": first, "max": int(match["last"])}
    return _bound(sentence, *match.span(), first) or ([first] if named else None)


def read_ranges(sentence: Sentence, frame: pd.DataFrame, end: int) -> Iterator[Mention]:
    """Conditions on the file's own numeric columns."""
    names = column_names(frame)
    numeric = {name: names[name] for name in frame.select_dtypes("number") if name in names}
    numeric.pop("rating", None)
    decades = {
        "twenties": 20,
        "thirties": 30,
        "forties": 40,
        "fifties": 50,
        "sixties": 60,
        "seventies": 70,
    }
    for match in sentence.find(whole("|".join(decades)), end):
        if column := _numbers_of(sentence, numeric, match.start()):
            sentence.take(*match.span())
            yield Mention(
                column, {"min": decades[match[0]], "max": decades[match[0]] + 9}, *match.span()
            )
    span = rf"(?P<first>{_NUMBER})(?:(?P<decade>(?<=0)(?:'?s\b|多))|(?:岁?{_TO}|(?<=between \d\d) and |(?<=ages \d\d) and )(?P<last>\d+))?"
    bounds = "|".join(map(cue, _BOUNDS))
    for match in sentence.find(span):
        column = _numbers_of(sentence, numeric, match.start())
        named = bool(column and re.search(numeric[column], sentence.text))
        whose = re.search(rf"{cue('owners')} (?:{bounds}) $", sentence.text[: match.start()])
        selects = named or whose or match.start() < end
        if column and selects and (value := _range(sentence, match, named)):
            sentence.take(*match.span())
            sentence.read(numeric[column] + "|" + whole("women|ladies|女性"))
            yield Mention(column, value, *match.span())


def _groups(sentence: Sentence, match: re.Match[str], column: str, labelled: bool) -> str | None:
    """How these words ask for groups: "asked" by which, "each" by by or per, or "ranked"."""
    book = knowledge("asking")
    lead = sentence.text[: match.start()]
    ranking = whole(f"{book['highest']}|{book['lowest']}")
    if column == "rating" and (sentence.has("ranked") or re.search(ranking, sentence.text)):
        return None
    which = whole(r"which|what|whose|哪[一两三四五几\d]?[个些种]?")
    if column != "rating" and re.search(rf"{which}(?: ?[^ ?,]+){{0,{3 * labelled}}} ?$", lead):
        return "asked"
    clause = sentence.text[slice(*sentence.segment(match.start()))]
    measured = any(re.search(cue("measures", name), clause) for name in book["measures"])
    measured |= bool(re.search(f"{cue('rated')}|{cue('trend')}", clause)) or len(clause) < 20
    adverb = re.search("ly$|[月年]度$|^[每各按逐几]", match[0]) and measured
    doubled = sentence.text.startswith(f" by {match[0]}", match.end())
    if (
        adverb
        or doubled
        or re.search(rf"{cue('grouping')}(?: the| our| calendar| single)? ?$", lead)
    ):
        return "each"
    ranked = rf"{ranking}(?:[ -]?(?:rated|reviewed|\d+|的))*(?: \0+|\0+个)? ?$"
    return (
        "ranked"
        if column != "rating" and re.search(ranked, sentence.rest[: match.start()])
        else None
    )


def read_grouping(sentence: Sentence, frame: pd.DataFrame, end: int) -> str | None:
    """The column or the unit of time after "which", "by" or "each"."""
    kinds = {unit: cue("units", unit) for unit in UNITS} | column_names(frame)
    kinds = {column: rf"(?:[每各按逐几]个?)?(?:{pattern})" for column, pattern in kinds.items()}
    found = []
    for column, pattern in kinds.items():
        labelled = column in frame and frame[column].dtype == "str"
        for match in sentence.find(pattern):
            how = _groups(sentence, match, column, labelled)
            if how == "each" or (how and match.start() < end):
                found.append((how != "asked", match.start(), column))
    if not found:
        return None
    column = min(found)[2]
    sentence.read(kinds[column])
    return column


def read_any_grouping(sentence: Sentence, frame: pd.DataFrame) -> str | None:
    """For a ranking: a column named anywhere, or the brand if it asks who."""
    names = column_names(frame)
    for column in frame.select_dtypes("str"):
        ranked = column in names and re.search(cue("hints", "which"), sentence.text)
        if ranked and sentence.read(names[column]):
            return str(column)
    return "brand" if re.search(whole("who|谁"), sentence.text) else None


def read_measured(sentence: Sentence, frame: pd.DataFrame, figure: str | None, end: int) -> str:
    """The column that a mean or the like is taken of."""
    if figure in ("min", "max"):
        sentence.read(cue("units", "day") + "|" + whole("when|时间"))
        return "date"
    if figure not in ("mean", "median", "sum", "distinct"):
        return "rating"
    for column, pattern in column_names(frame).items():
        fits = frame[column].dtype == ("str" if figure == "distinct" else float)
        if fits and column != "rating" and sentence.read(pattern, end):
            return column
    return "product" if figure == "distinct" else "rating"


def yes_and_no(cells: pd.Series) -> dict[bool, list[Any]]:
    """How a column writes yes and no. Empty if it holds anything else."""
    values = cells.dropna().unique()
    if not 0 < len(values) <= _SPELLINGS:
        return {}
    found = {
        truth: [each for each in values.tolist() if re.fullmatch(cue(name), str(each).lower())]
        for truth, name in ((True, "affirmed"), (False, "denied"))
    }
    return found if len(found[True]) + len(found[False]) == len(values) else {}


def _flag_pattern(column: str) -> str:
    """`is_verified_purchase` goes by "verified" too."""
    header = fold(column).replace("_", " ").strip()
    bare = re.sub(knowledge("asking")["around_flag"], "", header) or header
    alike = [words for words in knowledge("asking")["flags"] if re.search(words, header)]
    return "|".join([re.escape(column.lower()), re.escape(header), *alike, f"{re.escape(bare)}s?"])


def read_flags(sentence: Sentence, frame: pd.DataFrame) -> Iterator[Mention]:
    """Columns of yes and no, which a question uses as a verb or an adjective."""
    for column in frame.columns.difference(CORE, sort=False):
        pattern = whole(f"(?P<un>un)?(?:{_flag_pattern(column)})")
        for match in sentence.find(pattern):
            written = yes_and_no(frame[column])
            if not written or re.search(f"{cue('by')} ?$", sentence.text[: match.start()]):
                continue
            sentence.take(*match.span())
            denied = bool(
                match["un"] or sentence.before(match.start(), cue("lacking"), "would|an?")
            )
            if stated := sentence.after(
                match.end(), f"(?:[=:为]|is) ?(?:(?P<no>{cue('denied')})|{cue('affirmed')})"
            ):
                denied = bool(stated["no"])
            yield Mention(column, written[not denied] or {"not": written[denied]}, *match.span())

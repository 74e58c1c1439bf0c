"""Marketing copy without a model, from the benefits that buyers' praise supports."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from reviewkit.content import Finding
from reviewkit.resources import knowledge
from reviewkit.wording import Wording
from reviewkit.writing.rules import REPLIES

MIN_FOR_FIGURES = 10  # reviews; fewer make no selling point


@dataclass(frozen=True)
class Line:
    piece: str
    text: str
    cites: tuple[str, ...] = ()
    writer: str = "composer"


@dataclass(frozen=True)
class Point:
    """A short selling point, such as "Creamy texture", and the finding behind it."""

    text: str
    aspect: str
    cite: str


@dataclass(frozen=True)
class Brief:
    """All that copy may be made from."""

    say: Wording
    name: str
    tone: str
    findings: Sequence[Finding]
    points: Sequence[Point]  # the strongest first
    facts: Sequence[str]
    remedies: Sequence[str]

    def of_kind(self, kind: str) -> list[tuple[str, Finding]]:
        return [
            (f"F{number}", item)
            for number, item in enumerate(self.findings, 1)
            if item.kind == kind
        ]


def benefit(aspect: str, field: str, say: Wording) -> str:
    pair = knowledge("copy/benefits").get(aspect, {}).get(field)
    if not pair:
        return ""
    english, chinese = pair
    return str(chinese if say.language == "zh" else english)


def _lower(text: str) -> str:
    return text[:1].lower() + text[1:]


def _frames(say: Wording, key: str) -> list[str]:
    return say.entry(f"marketing.{key}").split("\n")


def _frame_for(brief: Brief, frames: Sequence[str], place: int) -> str:
    """The frames take turns. Only the last can do without the product's name."""
    return frames[place % len(frames)] if brief.name else frames[-1]


def _feelings(brief: Brief) -> Iterator[tuple[Point, str]]:
    """The strongest point of each aspect that has a feeling to go with it."""
    strongest: dict[str, Point] = {}
    for point in brief.points:
        strongest.setdefault(point.aspect, point)
    for point in strongest.values():
        feeling = benefit(point.aspect, "feeling", brief.say)
        if feeling:
            yield point, feeling


def _emotional(brief: Brief) -> Iterator[Line]:
    say = brief.say
    frames = _frames(say, f"emotional_{brief.tone}")
    for place, (point, feeling) in enumerate(_feelings(brief)):
        text = say.fill(
            _frame_for(brief, frames, place),
            name=brief.name,
            feeling=feeling,
            point=point.text,
            lower=_lower(point.text),
            felt=_lower(feeling),
        )
        yield Line("emotional_copy", text, (point.cite,))
    for place, frame in enumerate(_frames(say, "emotional_spare")):
        point = brief.points[place % len(brief.points)]
        yield Line("emotional_copy", say.fill(frame, point=point.text), (point.cite,))


def _pairs(points: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    """Pairs of points, on different aspects if possible, and the least used points first."""
    pairs = [pair for pair in combinations(points[:6], 2) if pair[0].aspect != pair[1].aspect]
    if not pairs:
        pairs = list(combinations(points[:4], 2))
    used: list[Point] = []
    while pairs:
        freshest = min(pairs, key=lambda pair: sum(map(used.count, pair)))
        pairs.remove(freshest)
        used.extend(freshest)
        yield freshest


def _features(brief: Brief) -> Iterator[Line]:
    say = brief.say
    for fact, point in zip(brief.facts[:2], brief.points, strict=False):
        text = say("marketing.feature_fact", fact=fact, lower=_lower(point.text))
        yield Line("feature_copy", text, (point.cite,))
    frames = _frames(say, "feature")
    for place, (first, second) in enumerate(_pairs(brief.points)):
        text = say.fill(
            _frame_for(brief, frames, place),
            name=brief.name,
            first=first.text,
            lower=_lower(first.text),
            second=_lower(second.text),
        )
        yield Line("feature_copy", text, tuple(dict.fromkeys((first.cite, second.cite))))
    strongest = brief.points[0]
    for frame in _frames(say, "feature_spare"):
        yield Line("feature_copy", say.fill(frame, point=strongest.text), (strongest.cite,))


def _data(brief: Brief) -> Iterator[Line]:
    say = brief.say
    for cite, item in brief.of_kind("rating"):
        yield Line("data_copy", say("marketing.data_rating", **item.figures), (cite,))
    for turn in range(3):
        for place, (cite, item) in enumerate(brief.of_kind("praise")):
            if len(item.ids) < MIN_FOR_FIGURES:
                continue
            if "favour" in item.figures:
                frame = ("count", "balance", "plain")[(place + turn) % 3]
            else:  # there is no balance to state, so that turn is skipped
                frame = ("plain", "", "count")[turn]
            if frame:
                text = say(f"marketing.data_{frame}", **item.figures, of=item.denominator)
                yield Line("data_copy", text, (cite,))


def compose(brief: Brief) -> Iterator[Line]:
    """Candidates for each kind of line, best first. The caller checks them and takes enough."""
    if not brief.points:
        return
    yield from _emotional(brief)
    yield from _features(brief)
    yield from _data(brief)
    for point in brief.points:
        yield Line("key_points", point.text, (point.cite,))


def replies(
    brief: Brief, aspects: Sequence[tuple[str, str]], cites: tuple[str, ...] = ()
) -> list[Line]:
    """A caring, an explanatory and a compensatory reply to complaints about (id, name) aspects."""
    say = brief.say
    if aspects:
        subject = say("marketing.about", aspects=say.join(name for _, name in aspects))
    else:
        subject = say("marketing.about_order")
    tips = (benefit(aspect, "advice", say) for aspect, _ in aspects)
    either = "或" if say.language == "zh" else " or "
    values = {
        "subject": subject,
        "advice": next(filter(None, tips), say("marketing.advice")),
        "remedy": either.join(brief.remedies) or say("marketing.blank"),
    }
    return [Line(kind, say(f"marketing.{kind}", **values), cites) for kind in REPLIES]


def _joined(piece: str, parts: Sequence[Line], separator: str = "", opening: str = "") -> Line:
    text = opening + separator.join(part.text for part in parts)
    cites = dict.fromkeys(cite for part in parts for cite in part.cites)
    return Line(piece, text.strip(" -"), tuple(cites))


def _listings(piece: str, points: Sequence[Line], say: Wording, opening: str = "") -> list[Line]:
    """All the points in a row, then ever fewer, so that the longest that fits comes first."""
    comma = " " if say.language == "zh" else ", "
    return [_joined(piece, points[:size], comma, opening) for size in range(len(points), 0, -1)]


def _bullets(brief: Brief, points: Sequence[Line]) -> Iterator[Line]:
    """Each point with its feeling. Of points that share a feeling, only the strongest states it."""
    say = brief.say
    # Reversed, so that the strongest point is the last to be written to each dict.
    feelings = {
        point.text: benefit(point.aspect, "feeling", say) for point in reversed(brief.points)
    }
    stated_by = {feeling: text for text, feeling in feelings.items() if feeling}
    for line in points:
        text = line.text
        feeling = feelings.get(text, "")
        if stated_by.get(feeling) == text:
            text = say("marketing.bullet", point=text, feeling=_lower(feeling))
        yield Line("bullet", text, line.cites)


def _piece_candidates(brief: Brief, lines: Sequence[Line], piece: str) -> list[Line]:
    say = brief.say
    points = [line for line in lines if line.piece == "key_points"]
    features = [line for line in lines if line.piece == "feature_copy"]
    feelings = [line for line in lines if line.piece == "emotional_copy"]
    if piece == "title":
        opening = brief.name + (" " if say.language == "zh" else " - ")
        return _listings(piece, points, say, opening) + _listings(piece, points, say)
    if piece == "highlights":
        return _listings(piece, points, say)
    if piece == "body":
        listed = [Line(piece, f"· {point.text}", point.cites) for point in points]
        return [_joined(piece, [*feelings[:1], *listed, *features[:1]], "\n")]
    if piece == "bullet":
        return [*_bullets(brief, points), *(_joined(piece, [line]) for line in features)]
    if piece == "headline":
        return [_joined(piece, [line]) for line in (*points, *feelings, *features)]
    return [_joined(piece, [line]) for line in (*features, *feelings)]


def channel_pieces(
    brief: Brief, lines: Sequence[Line], piece: str, count: int, passes: Callable[[Line], bool]
) -> list[Line]:
    """A channel's own pieces, put together from accepted lines and cut to its limits."""
    candidates = _piece_candidates(brief, lines, piece)
    return [line for line in candidates if line.text and passes(line)][:count]

"""Marketing copy without a model, from the benefits that buyers' praise supports."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from reviewkit.resources import knowledge
from reviewkit.result import Finding
from reviewkit.wording import Wording
from reviewkit.writing.rules import REPLIES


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
    return str(pair[say.language == "zh"]) if pair else ""


def _lower(text: str) -> str:
    return text[:1].lower() + text[1:]


def _emotional(brief: Brief) -> Iterator[Line]:
    say, leading = brief.say, {point.aspect: point for point in reversed(brief.points)}
    ordered = sorted(leading.values(), key=brief.points.index)
    felt = [
        (point, feeling) for point in ordered if (feeling := benefit(point.aspect, "feeling", say))
    ]
    frames = say.entry(f"marketing.emotional_{brief.tone}").split("\n")
    for place, (point, feeling) in enumerate(felt):
        frame = frames[place % len(frames)] if brief.name else frames[-1]
        yield Line(
            "emotional_copy",
            say.fill(
                frame,
                name=brief.name,
                feeling=feeling,
                point=point.text,
                lower=_lower(point.text),
                felt=_lower(feeling),
            ),
            (point.cite,),
        )
    for place, frame in enumerate(say.entry("marketing.emotional_spare").split("\n")):
        point = brief.points[place % len(brief.points)]
        yield Line("emotional_copy", say.fill(frame, point=point.text), (point.cite,))


def _features(brief: Brief) -> Iterator[Line]:
    say, points = brief.say, brief.points
    pairs = [
        pair for pair in combinations(points[:6], 2) if pair[0].aspect != pair[1].aspect
    ] or list(combinations(points[:4], 2))
    frames, used = say.entry("marketing.feature").split("\n"), list[Point]()
    for fact, point in zip(brief.facts[:2], points, strict=False):
        yield Line(
            "feature_copy",
            say("marketing.feature_fact", fact=fact, lower=_lower(point.text)),
            (point.cite,),
        )
    for place in range(len(pairs)):
        first, second = pair = min(pairs, key=lambda pair: sum(map(used.count, pair)))
        pairs.remove(pair)
        used += pair
        frame = frames[place % len(frames)] if brief.name else frames[-1]
        yield Line(
            "feature_copy",
            say.fill(
                frame,
                name=brief.name,
                first=first.text,
                lower=_lower(first.text),
                second=_lower(second.text),
            ),
            tuple(dict.fromkeys((first.cite, second.cite))),
        )
    for frame in say.entry("marketing.feature_spare").split("\n"):
        yield Line("feature_copy", say.fill(frame, point=points[0].text), (points[0].cite,))


def _data(brief: Brief) -> Iterator[Line]:
    say = brief.say
    for cite, item in brief.of_kind("rating"):
        yield Line("data_copy", say("marketing.data_rating", **item.figures), (cite,))
    praised = brief.of_kind("praise")
    frames = ["count", "balance", "plain"]
    for round_ in range(3):
        for place, (cite, item) in enumerate(praised):
            frame = frames[(place + round_) % 3 if "favour" in item.figures else 2 - round_]
            if frame != "balance" or "favour" in item.figures:
                yield Line(
                    "data_copy",
                    say(f"marketing.data_{frame}", **item.figures, of=item.denominator),
                    (cite,),
                )


def compose(brief: Brief) -> Iterator[Line]:
    """Candidates for each kind of line, best first. The caller checks them and takes enough."""
    if brief.points:
        yield from (*_emotional(brief), *_features(brief), *_data(brief))
        yield from (Line("key_points", point.text, (point.cite,)) for point in brief.points)


def replies(
    brief: Brief, aspects: Sequence[tuple[str, str]], cites: tuple[str, ...] = ()
) -> list[Line]:
    """A caring, an explanatory and a compensatory reply to complaints about (id, name) aspects."""
    say = brief.say
    values = {
        "subject": say("marketing.about", aspects=say.join(name for _, name in aspects))
        if aspects
        else say("marketing.about_order"),
        "advice": next(
            filter(None, (benefit(aspect, "advice", say) for aspect, _ in aspects)),
            say("marketing.advice"),
        ),
        "remedy": ("或" if say.language == "zh" else " or ").join(brief.remedies)
        or say("marketing.blank"),
    }
    return [Line(kind, say(f"marketing.{kind}", **values), cites) for kind in REPLIES]


def channel_pieces(
    brief: Brief, lines: Sequence[Line], piece: str, count: int, passes: Callable[[Line], bool]
) -> list[Line]:
    """A channel's own pieces, put together from accepted lines and cut to its limits."""
    say = brief.say
    points, features, feelings = (
        [line for line in lines if line.piece == kind]
        for kind in ("key_points", "feature_copy", "emotional_copy")
    )

    def joined(opening: str, parts: Sequence[Line], separator: str) -> Line:
        text = opening + separator.join(part.text for part in parts)
        return Line(
            piece,
            text.strip(" -"),
            tuple(dict.fromkeys(cite for part in parts for cite in part.cites)),
        )

    comma, sizes = " " if say.language == "zh" else ", ", range(len(points), 0, -1)
    if piece == "title":
        opening = brief.name + (" " if say.language == "zh" else " - ")
        candidates = [
            joined(start, points[:size], comma) for start in (opening, "") for size in sizes
        ]
    elif piece == "highlights":
        candidates = [joined("", points[:size], comma) for size in sizes]
    elif piece == "body":
        candidates = [
            joined(
                "",
                [
                    *feelings[:1],
                    *(Line(piece, f"· {point.text}", point.cites) for point in points),
                    *features[:1],
                ],
                "\n",
            )
        ]
    elif piece == "bullet":
        sayings = {
            point.text: benefit(point.aspect, "feeling", say) for point in reversed(brief.points)
        }
        fresh = {saying: text for text, saying in sayings.items() if saying}
        candidates = [
            Line(
                piece,
                say("marketing.bullet", point=line.text, feeling=_lower(saying))
                if fresh.get(saying := sayings.get(line.text, "")) == line.text
                else line.text,
                line.cites,
            )
            for line in points
        ]
        candidates += [joined("", [line], "") for line in features]
    else:
        candidates = [
            joined("", [line], "")
            for line in (
                (*points, *feelings, *features) if piece == "headline" else (*features, *feelings)
            )
        ]
    return [line for line in candidates if line.text and passes(line)][:count]

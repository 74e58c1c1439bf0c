"""`rk.Codebook`: a set's points, and what the analyst has taught."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import pandas as pd

from reviewkit.errors import nearest
from reviewkit.reviews import codebook_file
from reviewkit.reviews.labels import read_labels
from reviewkit.reviews.masking import mask
from reviewkit.reviews.periods import period_bounds
from reviewkit.saving import write_atomically
from reviewkit.text.entries import Answer, Point
from reviewkit.text.network import HARMS
from reviewkit.text.point_questions import most_telling
from reviewkit.text.points import PREFIXES, next_number
from reviewkit.text.tokens import name_key
from reviewkit.text.verdicts import NO_HARM

if TYPE_CHECKING:
    from reviewkit.reviews.view import Reviews

MOST_POINTS = 1000
MOST_ANSWERS = 20_000
_LONGEST_TEXT = 3000


def _one_of(name: str, value: Any, allowed: Iterable[str]) -> None:
    if value not in allowed:
        raise ValueError(f"{name}={value!r} is not one of: {', '.join(allowed)}.")


@dataclass(frozen=True, repr=False)
class Codebook:
    """Points and corrections, which give the same ids and names on any reviews.

    Start from `rk.points(reviews).codebook`, or from an empty one. Each edit returns a new
    codebook, and takes a point by its id or its name. `reviews.with_codebook` applies it.

    Examples
    --------
    >>> import reviewkit as rk
    >>> reviews = rk.load("sample-en")
    >>> codebook = rk.points(reviews).codebook.rename("c1", "Our top problem")
    >>> reviews.with_codebook(codebook).points["name"]["c1"]
    'Our top problem'
    """

    points: tuple[Point, ...] = ()
    answers: tuple[Answer, ...] = ()
    # The project's codebook that these edits started from, to join them with a colleague's.
    origin: "Codebook | None" = field(default=None, compare=False)

    def __post_init__(self) -> None:
        for what, most in (("points", MOST_POINTS), ("answers", MOST_ANSWERS)):
            if len(getattr(self, what)) > most:
                raise ValueError(f"A codebook holds at most {most:,} {what}.")

    # Looking

    @property
    def table(self) -> pd.DataFrame:
        """By id: `name`, `polarity`, `fixed`, and how many `answers` speak of it."""
        told = pd.Series([point for each in self.answers for point in each.makes + each.lacks])
        rows = [(each.id, each.name, each.polarity, each.fixed) for each in self._in_use]
        table = pd.DataFrame(rows, columns=["point", "name", "polarity", "fixed"])
        table = table.set_index("point")
        return table.assign(answers=told.value_counts().reindex(table.index, fill_value=0))

    def __repr__(self) -> str:
        return f"Codebook({len(self._in_use)} points, {len(self.answers)} answered reviews)"

    def _repr_html_(self) -> str:
        return f"<p>{self!r}</p>{self.table.to_html(max_rows=20)}"

    @property
    def _in_use(self) -> list[Point]:
        return [point for point in self.points if not (point.into or point.dropped)]

    def named(self, name: str, polarity: str | None = None) -> list[Point]:
        """The points with this name, however it is spelled."""
        found = [point for point in self._in_use if name_key(point.name) == name_key(mask(name))]
        return [point for point in found if polarity in (None, point.polarity)]

    def find(self, point: str) -> Point:
        """The point with this id or name. A merged id stands for the point that it joined."""
        ids = {each.id: each.into or each.id for each in self.points}
        found = [each for each in self._in_use if each.id == ids.get(point)]
        found = found or self.named(str(point))
        if len(found) > 1:
            raise ValueError(f"{point!r} names {found[0].id} and {found[1].id}. Give the id.")
        if not found:
            names = ", ".join(nearest(str(point), [each.name for each in self._in_use])) or "none"
            raise ValueError(f"No point of this codebook is called {point!r}. Nearest: {names}.")
        return found[0]

    def _parts(self, point: str) -> tuple[str, ...]:
        """Its id, and those that were merged into it."""
        own = self.find(point).id
        return (own, *(each.id for each in self.points if each.into == own))

    # Editing points

    def _changed(self, ids: Iterable[str], **changes: Any) -> "Codebook":
        wanted = set(ids)
        points = [replace(each, **changes) if each.id in wanted else each for each in self.points]
        return replace(self, points=tuple(points))

    def _free_name(self, name: str, polarity: str, own: str = "") -> str:
        name = " ".join(mask(name).split())
        if not name_key(name):
            raise ValueError("A point needs a name.")
        for other in self.named(name, polarity):
            if other.id != own:
                raise ValueError(f"{other.id} is called {name!r} already. To join them, use merge.")
        return name

    def rename(self, point: str, name: str) -> "Codebook":
        """The same reviews make it."""
        own = self.find(point)
        name = self._free_name(name, own.polarity, own.id)
        return self._changed([own.id], name=name)

    def merge(self, point: str, *others: str) -> "Codebook":
        """Count the others as `point`, which keeps its id and name."""
        kept = self.find(point)
        if any(self.find(other).polarity != kept.polarity for other in others):
            raise ValueError("A complaint and praise cannot be one point.")
        parts = {part for other in others for part in self._parts(other)}
        return self._changed(parts - {kept.id}, into=kept.id)

    def drop(self, *points: str) -> "Codebook":
        """Count these no more. They are not offered as new either."""
        return self._changed([self.find(point).id for point in points], dropped=True)

    def add(
        self,
        name: str,
        examples: str | Iterable[str] = (),
        polarity: Literal["negative", "positive"] = "negative",
    ) -> "Codebook":
        """A point of your own, from its name and a few short ways in which buyers say it."""
        _one_of("polarity", polarity, PREFIXES)
        texts = [examples] if isinstance(examples, str) else examples
        name = self._free_name(name, polarity)
        own = f"{PREFIXES[polarity]}{next_number(self.points, polarity)}"
        said = tuple(mask(text)[:_LONGEST_TEXT] for text in texts if text.strip())
        point = Point(own, name, polarity, said, added_as=name)
        return replace(self, points=(*self.points, point))

    def mark_fixed(self, point: str, date: Any) -> "Codebook":
        """Record the day of a fix, or None. The weekly brief then says whether the point fell."""
        if self.find(point).polarity != "negative":
            raise ValueError(f"{point!r} is praise. Only a complaint can be fixed.")
        day = None if date is None else period_bounds(date)[0].date()
        return self._changed([self.find(point).id], fixed=day)

    # Teaching

    def answered(self, reviews: "Reviews", said: dict[int, dict[str, Any]]) -> "Codebook":
        """By review id, what is said of it. That replaces only what it contradicts."""
        keys = reviews.unfiltered.keys
        if unknown := [review for review in said if review not in keys.index]:
            raise ValueError(f"No counted review has the id {unknown[0]!r}. See reviews.counted.")
        answers = {answer.key: answer for answer in self.answers}
        for review, text in reviews.texts(list(said)).items():
            key = keys[review]
            old = answers.pop(key, Answer(key, ""))
            answers[key] = old.updated(mask(text)[:_LONGEST_TEXT], **said[review])
        return replace(self, answers=tuple(answers.values()))

    def _on_point(self, point: str, makes: bool) -> dict[str, Any]:
        return {"makes": self._parts(point)[:1]} if makes else {"lacks": self._parts(point)}

    def correct(
        self,
        reviews: "Reviews",
        review: int,
        point: str | None = None,
        makes: bool = True,
        *,
        harm: bool | str | None = None,
        polarity: str | None = None,
    ) -> "Codebook":
        """Say what the review with this id does. It always holds, and similar reviews follow.

        Parameters
        ----------
        point, makes
            A point that it makes, or with `makes=False` does not.
        harm
            False, True, or the kind: "fire", "injury", "illness" or "foreign_object".
        polarity
            "positive", "negative" or "neutral".
        """
        if makes not in (True, False):
            raise ValueError(f"makes={makes!r} is not True or False.")
        said = {} if point is None else self._on_point(point, makes)
        if polarity is not None:
            _one_of("polarity", polarity, ["positive", "negative", "neutral"])
            said["polarity"] = polarity
        if isinstance(harm, str):
            _one_of("harm", harm, HARMS[1:])
            said["harm"] = harm
        elif harm is not None:
            kinds = reviews.unfiltered.clauses.query("id == @review").harm.dropna()
            said["harm"] = next(iter(kinds), "injury") if harm else NO_HARM
        if not said:
            raise ValueError("Say what to correct: point=, harm= or polarity=.")
        return self.answered(reviews, {review: said})

    def questions(self, reviews: "Reviews", point: str, count: int = 10) -> pd.DataFrame:
        """The unanswered reviews that would teach it most. Fill in `makes`, and `learn` the table."""
        own = self.find(point)
        parts = self._parts(point)
        keys = {each.key for each in self.answers if set(parts) & {*each.makes, *each.lacks}}
        open_ids = reviews.keys.index[~reviews.keys.isin(keys)]
        taught = reviews.with_codebook(self)
        clauses = taught.clauses[taught.clauses["id"].isin(open_ids)]
        side = taught._source.side(own.polarity)
        asked = most_telling(side, self.points, self.answers, parts, clauses, count)
        return pd.DataFrame(
            {
                "id": asked["id"].to_numpy("int64"),
                "point": own.name,
                "polarity": own.polarity,
                "clause": reviews.excerpts(asked).to_numpy(),
                "text": reviews.texts(asked["id"]).to_numpy(),
                "counted_now": asked.counted.to_numpy(),
                "makes": None,
            }
        )

    def learn(self, reviews: "Reviews", labels: pd.DataFrame | str | Path) -> "Codebook":
        """Learn from a table or a spreadsheet. A name that is no point yet becomes one.

        It has `id` (or the review's `text`), `point` and `polarity`. A review makes the points
        of its rows, and none of the table's others of that polarity; one row with no point says
        that it makes none. With a column `makes`, each row is only a yes or a no on its point.
        """
        table = read_labels(reviews, labels)
        codebook = self
        ids = {}
        for name, polarity in dict.fromkeys(
            table.dropna(subset="point")[["point", "polarity"]].itertuples(index=False)
        ):
            known = name in {each.id for each in self.points} and self.find(name)
            if not (known or codebook.named(name, polarity)):
                codebook = codebook.add(name, polarity=polarity)
            ids[name, polarity] = (known or codebook.named(name, polarity)[0]).id
        parts = {point: codebook._parts(point) for point in ids.values()}
        said = {}
        for review, rows in table.groupby("id", sort=False):
            told = {ids.get((row.point, row.polarity)): row.makes for row in rows.itertuples()}
            makes = [point for point, yes in told.items() if point and yes]
            sides = set(rows.polarity[rows.whole].fillna("any"))
            asked = [point for (_, side), point in ids.items() if sides & {side, "any"}]
            lacks = [point for point in (*told, *asked) if point and point not in makes]
            said[review] = {
                "makes": makes,
                "lacks": [part for each in lacks for part in parts[each]],
            }
        return codebook.answered(reviews, said)

    # Keeping

    def save(self, path: str | Path) -> Path:
        """Write a YAML file that `rk.load(..., codebook=path)` takes. Its texts are masked."""
        return write_atomically(path, codebook_file.as_yaml(self.points, self.answers))

    @classmethod
    def open(cls, path: str | Path) -> "Codebook":
        """A saved codebook."""
        return cls(*codebook_file.read(Path(path).expanduser()))


def as_codebook(codebook: Codebook | str | Path) -> Codebook:
    return codebook if isinstance(codebook, Codebook) else Codebook.open(codebook)

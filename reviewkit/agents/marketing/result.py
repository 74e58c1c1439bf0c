"""The marketing agent's result, with its accepted lines as an object."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from reviewkit.result import Result
from reviewkit.writing.rules import LINES, REPLIES


@dataclass(frozen=True)
class Replies(Mapping[str, str]):
    """Read as attributes or as keys."""

    caring: str = ""
    explanatory: str = ""
    compensatory: str = ""

    def __getitem__(self, kind: str) -> str:
        return str(vars(self)[kind])

    def __iter__(self) -> Iterator[str]:
        return iter(REPLIES)

    def __len__(self) -> int:
        return len(REPLIES)


@dataclass(frozen=True)
class Copy:
    """The accepted lines. A channel's own pieces are in the table `copy`."""

    emotional_copy: tuple[str, ...]
    feature_copy: tuple[str, ...]
    data_copy: tuple[str, ...]
    key_points: tuple[str, ...]
    response_templates: Replies


class Marketing(Result):
    """A result that also holds the copy."""

    @property
    def copy(self) -> Copy:
        table = self.tables["copy"]
        lines = {piece: tuple(table.text[table.piece == piece]) for piece in LINES}
        replies = {row.piece: row.text for row in table.itertuples() if row.piece in REPLIES}
        return Copy(**lines, response_templates=Replies(**replies))

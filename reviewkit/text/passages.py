"""The words of a review as they are read, and as they are quoted."""

import math
from dataclasses import dataclass

import pandas as pd

from reviewkit.resources import knowledge


@dataclass(frozen=True)
class Quote:
    """A clause of a review, with a little of the text on each side."""

    id: int
    before: str
    clause: str
    after: str
    rating: float | None = None
    source: str | None = None  # its brand or other side, in a comparison


def full_text(frame: pd.DataFrame) -> pd.Series:
    """Title and text together. A title that only repeats the stars or the text is left out."""
    titled = frame.loc[frame.title.notna(), ["title", "text"]]
    if titled.empty:
        return frame.text
    openings = titled.title.str.rstrip(". …").tolist()
    repeats = list(map(str.startswith, titled.text.tolist(), openings))
    stars = titled.title.str.fullmatch(knowledge("values")["default_title"], case=False)
    titled = titled[~(stars | pd.Series(repeats, titled.index))]
    return (titled.title + "\n" + titled.text).reindex(frame.index).fillna(frame.text)


def quote(text: str, review: int, start: int, end: int, rating: float, context: int = 70) -> Quote:
    """The clause with `context` bytes on each side; with no clause, the opening of the review."""
    reach = context // (1 if text[:20].isascii() else 3)
    stop = end + reach if end else 3 * reach
    before = text[max(0, start - reach) : start]
    after = text[end:stop]
    if start > reach:
        before = "…" + (before.partition(" ")[2] or before)
    if stop < len(text):
        after = (after.rpartition(" ")[0] or after) + "…"
    stars = None if math.isnan(rating) else float(rating)
    return Quote(review, before, text[start:end], after, stars)

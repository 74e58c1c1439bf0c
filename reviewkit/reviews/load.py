"""`rk.load`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypedDict, Unpack

from reviewkit.reviews.codebook import Codebook
from reviewkit.reviews.opening import as_reviews, name_of, open_tables
from reviewkit.reviews.project import Project, is_project
from reviewkit.reviews.refusals import worded_in
from reviewkit.reviews.view import Reviews
from reviewkit.text import taxonomy
from reviewkit.wording import Wording

Column = str | int | bool | None


class Columns(TypedDict, total=False):
    text: Column | Sequence[str | int]
    title: Column
    rating: Column
    date: Column
    product: Column
    brand: Column
    variant: Column
    followup: Column
    review_id: Column
    author: Column


def _of_project(source: Any, options: dict[str, Any], language: str | None) -> Reviews:
    if given := [name for name, value in options.items() if value is not None]:
        raise ValueError(f"A project keeps its own options. Give {given[0]}= to project.add.")
    reviews = (source if isinstance(source, Project) else Project(source)).reviews
    return replace(reviews, language=Wording(language or reviews.language).language)


def load(
    source: Any,
    *,
    encoding: str | None = None,
    dayfirst: bool | None = None,
    exported: Any = None,
    rating_scale: float | None = None,
    sheet: str | None = None,
    quota: bool | None = None,
    aspects: taxonomy.Taxonomy | str | Path | Iterable[str] | None = None,
    codebook: Codebook | str | Path | None = None,
    language: str | None = None,
    **columns: Unpack[Columns],
) -> Reviews:
    """Load reviews. Columns are found by header and by content, and any guess can be overruled.

    Parameters
    ----------
    source
        A path, folder, glob or DataFrame, a list of those or of texts, a name from
        `rk.datasets()`, or a project or its folder.
    encoding
        Such as "gbk". Needed only where bytes are damaged, or a file has very few words.
    dayfirst
        Whether 01/02/2024 is in February, where no other date in the file settles it.
    exported
        The day of the export, for dates such as "3 days ago" or "27 Jul".
    rating_scale
        The top of the scale, if the guess is wrong.
    sheet
        One sheet of a workbook.
    quota
        Declare or deny that the reviews were collected by star quota.
    aspects
        Pack names or a saved file, in place of the packs that the reviews suggest.
    codebook
        A codebook or its saved file, for the points and corrections of earlier weeks.
    language
        "en" or "zh" for the wording; by default that of the reviews.
    **columns
        `text`, `title`, `rating`, `date`, `product`, `brand`, `variant`, `followup`, `review_id`
        or `author`: a header, a position from 0, or False for none. `text` may be a list.

    Examples
    --------
    >>> import reviewkit as rk
    >>> rk.load([{"comment": "Fine", "stars": 4}], rating="stars").columns
    {'text': 'comment', 'rating': 'stars'}
    """
    options = {"encoding": encoding, "dayfirst": dayfirst, "exported": exported, "sheet": sheet}
    options |= {"rating_scale": rating_scale, **columns}
    if is_project(source):
        reviews = _of_project(source, options | {"quota": quota}, language)
    else:
        with worded_in(language):
            tables = open_tables(source, options)
            reviews = as_reviews(tables, name_of(source, tables), quota, language)
    if aspects is not None:
        reviews = reviews.with_aspects(aspects)
    return reviews if codebook is None else reviews.with_codebook(codebook)

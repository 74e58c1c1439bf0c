"""Clauses short enough to make one point each: Chinese run-ons are cut, and read again."""

import re

import pandas as pd
import rjieba

from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews
from reviewkit.text.reading import read_batch

_RUN_ON = "[一-鿿]{8}"
_SHORTEST = 3  # characters
_COLUMNS = ["polarity", "strength", "specific"]


def cut(clause: str) -> list[str]:
    """At the word boundaries where a comma is likely to be missing."""
    book = knowledge("copy/replies")["run_on"]
    parts = [""]
    tags = ""
    for word, tag in rjieba.tag(clause):
        tags += f" {word}/{tag}"
        if len(parts[-1]) >= _SHORTEST and re.search("|".join(book), tags[-40:]):
            parts.append("")
        parts[-1] += word
    return parts


def remarks(reviews: Reviews, clauses: pd.DataFrame) -> pd.DataFrame:
    """The clauses with their `text`. A run-on gives several rows, which are not `whole`."""
    table = clauses.assign(text=reviews.excerpts(clauses), whole=True)
    long = table.text.map(lambda text: bool(re.search(_RUN_ON, text))).astype(bool)
    if not long.any():
        return table.reset_index(drop=True)
    parts = table[long].assign(text=table.text[long].map(cut), whole=False).explode("text")
    read = read_batch(parts.text.astype("str").reset_index(drop=True)).clauses
    read = read.drop_duplicates("id").set_index("id")[_COLUMNS]
    parts = parts.iloc[read.index]
    parts = parts.assign(**{column: read[column].array for column in _COLUMNS})
    return pd.concat([table[~long], parts]).sort_index(kind="stable").reset_index(drop=True)

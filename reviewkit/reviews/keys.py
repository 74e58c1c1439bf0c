"""A key for each review that survives re-sorting and re-exporting.

Keys are stored in people's files, so what is hashed here must never change.
"""

import hashlib
import re

import pandas as pd

from reviewkit.reviews.flags import ROUNDED_ID

_SHORTEST_ID = 8  # anything shorter may be a row number
_EXCEL_DIGITS = 15
_SEPARATOR = "\x1f"  # Python counts it as white space, so no field holds it once unspaced


def _unspaced(text: str) -> str:
    return "".join(text.split())


def _is_rounded(review_id: str) -> bool:
    """Whether Excel may have cut the id, to 1.23457E+18 or to 1234567890123450000."""
    if not review_id.isdecimal():
        return bool(re.search(ROUNDED_ID, review_id, re.IGNORECASE))
    if len(review_id) <= _EXCEL_DIGITS:
        return False
    # A CSV holds the zeros, and a workbook holds the float nearest to them.
    zeroed = review_id[:_EXCEL_DIGITS].ljust(len(review_id), "0")
    rounded = float(f"{float(review_id):.{_EXCEL_DIGITS}g}")
    return review_id in (zeroed, f"{rounded:.0f}")


def is_real_id(review_id: str) -> bool:
    return len(review_id) >= _SHORTEST_ID and not _is_rounded(review_id)


def _digest(*fields: str) -> str:
    text = _SEPARATOR.join(map(_unspaced, fields))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _content_digests(identity: pd.DataFrame) -> list[str]:
    fields = [
        identity["text"],
        identity["title"],
        identity["date"].dt.strftime("%Y-%m-%d"),  # Excel drops the time of day
        identity["rating"].map("{:.2f}".format),
        identity["product"],
        identity["variant"],
    ]
    columns = [field.fillna("").tolist() for field in fields]
    return [_digest("content", *row) for row in zip(*columns, strict=True)]


def review_keys(identity: pd.DataFrame) -> pd.Series:
    """Sixteen hex digits for each row of the identity frame that `assemble` returns.

    A key comes from the shop's id where that is a real one, so that an edited review keeps it,
    and otherwise from the content. No two rows get the same key.
    """
    contents = _content_digests(identity)
    ids = map(_unspaced, identity["review_id"].fillna("").tolist())
    bases = [
        _digest("id", review_id) if is_real_id(review_id) else content
        for review_id, content in zip(ids, contents, strict=True)
    ]
    rows = pd.DataFrame({"key": bases, "content": contents}, dtype="str")

    # Rows that share an id are numbered by content, so that their order in the file is no matter.
    shared = rows[rows["key"].duplicated(keep=False)].sort_values("content", kind="stable")
    occurrence = shared.groupby("key").cumcount()
    repeats = occurrence[occurrence > 0]
    for row, number in zip(repeats.index, repeats, strict=True):
        bases[row] = _digest("repeat", bases[row], str(number))
    return pd.Series(bases, identity.index, dtype="str", name="key")

"""Give a reason for each row that is set aside or deserves a second look."""

import numpy as np
import pandas as pd

from reviewkit.resources import knowledge
from reviewkit.text.search import byte_lengths, matches

NO_WORDS = ("duplicate", "empty", "default_text")
SOLICITED = ("incentivized", "template")
# From this many bytes (about 13 Chinese characters or 8 English words), two buyers do not
# write the same text by chance.
_DISTINCTIVE = 40
_TEMPLATE_BYTES = 60
_TEMPLATE_COPIES = 3
_REPEATED = "export text title rating written_date product brand variant review_id author".split()
ROUNDED_ID = r"\de\+\d"  # Excel saves long ids as 1.00001E+12


def is_default_text(text: pd.Series) -> np.ndarray:
    pattern = "|".join(knowledge("values")["default_text"])
    return matches(text, rf"^[(（\[]?(?:{pattern})[\s\pZ.。!！~)）\]]*$")


def is_repeated(text: pd.Series) -> np.ndarray:
    """A text posted several times is one voice: True after its first time."""
    return np.asarray(text.duplicated() & (byte_lengths(text) >= _DISTINCTIVE))


def is_unmistakable(rows: pd.DataFrame) -> pd.Series:
    """Whether a named author, a time of day or a long text shows that an equal row is the same."""
    nameless = knowledge("headers")["anonymous"] + "|" + ROUNDED_ID
    named = rows.author.ne("") & ~matches(rows.author, nameless)
    timed = rows.date.notna() & rows.date.ne(rows.date.dt.normalize())
    distinctive = (byte_lengths(rows.text) >= _DISTINCTIVE) & ~is_default_text(rows.text)
    return named | timed | distinctive


def _repeated_within(rows: pd.DataFrame, stable: pd.DataFrame, copies: np.ndarray) -> np.ndarray:
    """Rows that one export holds more than once, after their first time."""
    duplicate = np.zeros(len(rows), bool)
    shared = copies > 1
    if not shared.any():
        return duplicate
    rows = rows[shared]
    has_id = rows.review_id.ne("") & ~matches(rows.review_id, ROUNDED_ID)
    same_id = rows.duplicated(["export", "text", "rating", "product", "review_id"])
    same_row = pd.concat([rows[_REPEATED], stable[shared]], axis=1, ignore_index=True).duplicated()
    duplicate[shared] = (has_id & same_id) | (same_row & is_unmistakable(rows))
    return duplicate


def _wordless(text: pd.Series) -> np.ndarray:
    """Nothing but punctuation and unanswered form headings."""
    return matches(text, r"^(?:[一-鿿]{4}[:：]|[\s\pZ.,!?;:~。，！？、…·-])*$")


def flag_rows(
    frame: pd.DataFrame, stable: pd.DataFrame, superseded: np.ndarray, damaged: pd.Series
) -> pd.Series:
    """The first reason that applies to each row, or an empty string."""
    values = knowledge("values")
    text = frame.text
    untitled = matches(frame.title, f"^(?:{values['default_title']}|)$")
    incentive = matches(text, "|".join(values["incentive"]))
    incentive[incentive] = ~matches(text[incentive], values["refused_incentive"])
    codes = pd.factorize(text)[0]
    duplicate = superseded | _repeated_within(frame, stable, np.bincount(codes)[codes])
    distinct_copies = np.bincount(codes, weights=~duplicate)[codes]
    template = (byte_lengths(text) >= _TEMPLATE_BYTES) & (distinct_copies >= _TEMPLATE_COPIES)
    reasons = {
        "duplicate": duplicate,
        "damaged": damaged,
        "default_text": is_default_text(text) & untitled,
        "empty": _wordless(text) & untitled,
        "incentivized": incentive,
        "template": template,
    }
    chosen = np.select(list(reasons.values()), list(range(len(reasons))), len(reasons))
    return pd.Series(pd.array([*reasons, ""], dtype="str").take(chosen), frame.index)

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
ROUNDED_ID = r"\de\+\d"  # Excel saves long ids as 1.00001E+12


def is_default_text(text: pd.Series) -> np.ndarray:
    pattern = "|".join(knowledge("values")["default_text"])
    return matches(text, rf"^[(（\[]?(?:{pattern})[\s\pZ.。!！~)）\]]*$")


def is_repeated(text: pd.Series) -> np.ndarray:
    """A text posted several times is one voice: True after its first time."""
    return np.asarray(text.duplicated() & (byte_lengths(text) >= _DISTINCTIVE))


def find_duplicates(frame: pd.DataFrame, repeated: pd.DataFrame, copies: np.ndarray) -> np.ndarray:
    """Rows exported more than once, after their first time.

    `repeated` holds `review_id`, `author` and every other column that a second export of the
    same review would repeat.
    """
    duplicate = np.zeros(len(frame), bool)
    shared = copies > 1
    if not shared.any():
        return duplicate
    frame = frame[shared]
    repeated = repeated[shared]
    has_id = repeated.review_id.ne("") & ~matches(repeated.review_id, ROUNDED_ID)
    nameless = knowledge("headers")["anonymous"] + "|" + ROUNDED_ID
    named = repeated.author.ne("") & ~matches(repeated.author, nameless)
    timed = frame.date.notna() & frame.date.ne(frame.date.dt.normalize())
    distinctive = (byte_lengths(frame.text) >= _DISTINCTIVE) & ~is_default_text(frame.text)
    same_row = pd.concat([frame, repeated], axis=1, ignore_index=True).duplicated()
    same_id = frame[["text", "rating", "product"]].assign(id=repeated.review_id).duplicated()
    duplicate[shared] = (has_id & same_id) | (same_row & (named | timed | distinctive))
    return duplicate


def _wordless(text: pd.Series) -> np.ndarray:
    """Nothing but punctuation and unanswered form headings."""
    return matches(text, r"^(?:[一-鿿]{4}[:：]|[\s\pZ.,!?;:~。，！？、…·-])*$")


def flag_rows(frame: pd.DataFrame, repeated: pd.DataFrame, damaged: np.ndarray) -> pd.Series:
    """The first reason that applies to each row, or an empty string."""
    values = knowledge("values")
    text = frame.text
    untitled = matches(frame.title, f"^(?:{values['default_title']}|)$")
    incentive = matches(text, "|".join(values["incentive"]))
    incentive[incentive] = ~matches(text[incentive], values["refused_incentive"])
    codes = pd.factorize(text)[0]
    duplicate = find_duplicates(frame, repeated, np.bincount(codes)[codes])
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

"""Whether a complaint is of too much or of too little.

The encoder holds "too long" and "too short" to be nearly the same, so the meaning gets one more
number. It is read off the labels' names, and a linear model extends it to every clause.
"""

import re

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

_MORE = re.compile(
    r"\b(?:large|larger|big|bigger|huge|oversized|long|longer|hot|heat|heats|warm|overheats|heavy|"
    r"bulky|thick|strong|overpowering|loud|noisy|loose|baggy|wide|tall|high|bright|sweet|salty|"
    r"rich|powerful|too much|too many)\b|[大长烫热重厚浓松宽高亮甜咸吵肥]|太多"
)
_LESS = re.compile(
    r"\b(?:small|smaller|tiny|short|shorter|cold|lukewarm|thin|sheer|weak|faint|bland|quiet|tight|"
    r"snug|narrow|low|dim|few|little|watery)\b|[小短薄淡紧窄低暗弱少瘦]|不够|不足"
)
_DENIED = re.compile(r"\b(?:not|no|never|barely|lacks|enough|poor)\b|n't|[不没无]|差")


def of_name(name: str) -> int:
    """1 for too much, -1 for too little, and 0 for neither."""
    more = bool(_MORE.search(name))
    if _LESS.search(name) or (more and _DENIED.search(name)):
        return -1
    return int(more)


def _units(text: str) -> list[str]:
    """Words or characters, and each with the three that follow: "not" reaches that far."""
    words = re.findall(r"[a-z']+|[一-鿿]", text)
    pairs = [f"{a} {b}" for at, a in enumerate(words) for b in words[at + 1 : at + 4]]
    return words + pairs


def directions(texts: list[str], meanings: np.ndarray, known: pd.Series) -> np.ndarray:
    """From -1 to 1 for each text. `known` has the direction of some, by their place."""
    learned = known.index.to_numpy()
    vectorizer = TfidfVectorizer(analyzer=_units, min_df=2, binary=True, dtype=np.float32)
    vectorizer.fit([texts[place] for place in learned])
    features = sparse.hstack([vectorizer.transform(texts), meanings], format="csr")
    model = LogisticRegression(C=8, max_iter=200).fit(features[learned], known)
    found = model.predict_proba(features) @ model.classes_
    found[learned] = 0.5 * found[learned] + 0.5 * known
    return found.astype(np.float32)

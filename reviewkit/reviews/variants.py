"""Tidy variant labels, and split them into attributes."""

import re

import pandas as pd

from reviewkit.resources import knowledge
from reviewkit.text.tokens import fold

_MAX_ATTRIBUTES = 12
_PAIR_START = re.compile(
    r"(?:^|[;；|,，\n]\s*|\s+(?=[一-鿿]))([^\W\d][^:：;；|,，\n]{0,19}?)\s*[:：]\s*"
)


def unify_spellings(labels: pd.Series) -> pd.Series:
    """Labels that differ only in letter case, width or spacing take the commonest spelling."""
    spellings: dict[str, str] = {}
    chosen = {}
    for label in map(str, labels.value_counts().index):
        key = re.sub(r"(?<!\d) | (?!\d)", "", fold(label).rstrip("."))
        chosen[label] = spellings.setdefault(key, label)
    return labels if len(spellings) == len(chosen) else labels.map(chosen).astype("str")


def tidy_variants(labels: pd.Series) -> pd.Series:
    """Drop sales tags such as 【热卖】, unless the tag is all there is."""
    tag = knowledge("values")["variant_tag"]
    bare = labels.str.replace(tag, "", regex=True, case=False).str.strip()
    return unify_spellings(bare.mask(bare == "", labels))


def _attributes(label: str) -> dict[str, str]:
    before, *pairs = _PAIR_START.split(label)
    if before:
        return {}
    return {key: value.strip(" ;；") for key, value in zip(pairs[::2], pairs[1::2], strict=True)}


def split_attributes(labels: pd.Series) -> pd.DataFrame:
    """颜色:金色;容量:64GB becomes the columns 颜色 and 容量."""
    distinct = labels[labels.str.contains("[:：]")].unique()
    table = pd.DataFrame([_attributes(label) for label in distinct], distinct, dtype="str")
    commonest = table.count().nlargest(_MAX_ATTRIBUTES).index
    return table.loc[:, table.columns.isin(commonest)].reindex(labels).set_axis(labels.index)

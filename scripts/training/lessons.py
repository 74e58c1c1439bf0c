"""The reviews that the clause reader learns from: labelled ones, and a pool for the teacher."""

import re
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

from reviewkit.text.tokens import tokenize
from training import corpus

LABELS = Path(__file__).parents[1] / "labels"
_LABEL = re.compile(r"(?P<sign>[-+o]?)(?P<aspect>[a-z_]*):?(?P<name>[^!]*)!?(?P<harm>[a-z_]*)")
Parts = list[tuple[str, str]]  # clauses and their labels
Labelled = tuple[str, list[tuple[int, int, str]], str]  # text, labelled spans, origin
_MEDIA = ["CDs_and_Vinyl", "Digital_Music", "Kindle_Store", "Movies_and_TV", "书籍"]
# How many unhappy and how many other reviews of each source the teacher labels.
_POOL = {
    "en_amazon": (14_000, 24_000),
    "en_clothing": (2_400, 3_500),
    "en_flipkart": (8_000, 4_000),
    "en_pros_cons": (9_000, 5_000),
    "en_sentences": (400, 1_600),
    "zh_jd21": (25_000, 22_000),
    "zh_shopping": (7_000, 5_000),
    "zh_cosmetics_unlabelled": (0, 2_500),
    "zh_sentences": (900, 1_500),
}
# Harm is rare, so every review that could be about it is shown to the teacher.
_PERHAPS_HARM = (
    r"(?i)\b(?:fire|flame|smok|spark|burn|melt|shock|explo|rash|allerg|sick|vomit|diarrh|chok|"
    r"injur|bleed|hazard|danger|unsafe|mold|swoll|hives)|"
    "火|烟|漏电|触电|炸|烧|焦|烫|割|过敏|肿|疹|肚子|腹泻|呕|异物|虫|霉|鼓包|血|危险"
)


def pool(reviews: pd.DataFrame) -> pd.Series:
    """The openings of unlabelled reviews, unhappy ones above their share."""
    chinese = reviews.source.str.startswith("zh")
    long_enough = reviews.text.str.len() >= np.where(chinese, 6, 20)
    usable = reviews[long_enough & ~reviews.category.isin(_MEDIA)].sample(frac=1, random_state=0)
    parts = [usable[usable.text.str.contains(_PERHAPS_HARM)].head(9000)]
    for source, (unhappy, others) in _POOL.items():
        own = usable[usable.source == source]
        parts += [own[own.label == 0].head(unhappy), own[own.label != 0].head(others)]
    texts = pd.concat(parts).text.drop_duplicates()
    return texts.str[:450].mask(chinese[texts.index], texts.str[:130]).reset_index(drop=True)


def _real(reviews: pd.DataFrame) -> list[Labelled]:
    texts = reviews.set_index(["source", "row"]).text
    found = []
    for line in (LABELS / "real.tsv").read_text("utf-8").splitlines()[1:]:
        source, row, *labels = line.split("\t")
        spans = [label.split(" ", 2) for label in labels]
        spans = [(int(start), int(end), label) for start, end, label in spans]
        found.append((texts[source, int(row)], spans, "real"))
    return found


def joined(parts: Parts, random: np.random.Generator) -> tuple[str, list]:
    text = ""
    spans = []
    for clause, label in parts:
        if label:
            spans.append((len(text), len(text) + len(clause), label))
        marks = [", ", ". "] if clause.isascii() else ["，", "，", "。"]
        text += clause + random.choice(marks)
    return text, spans


def written_reviews(folder: Path) -> list[Parts]:
    reviews = []
    for path in sorted(folder.glob("*.txt")):
        for line in filter(None, path.read_text("utf-8").splitlines()):
            parts = [part.partition("@") for part in line.split("|")]
            reviews.append([(clause.strip(), label.strip()) for clause, _, label in parts])
    return reviews


def _written(folder: Path) -> list[Labelled]:
    random = np.random.default_rng(0)
    found = [(*joined(parts, random), "written") for parts in written_reviews(LABELS / "written")]
    for path in sorted(folder.glob("written_complaints_*.tsv")):
        for line in path.read_text("utf-8").splitlines():
            name, clauses = line.split("\t")
            label = {"_story": "", "_other_product": "o"}.get(name, "-")
            label += "" if name.startswith("_") else f":{name}"
            found += [
                (clause, [(0, len(clause), label)], "listed") for clause in clauses.split("|")
            ]
    examples = corpus.written_examples().sample(frac=1, random_state=0).groupby("pattern").head(12)
    for example in examples.itertuples():
        sign = {"positive": "+", "negative": "-", "neutral": ""}[example.kind]
        found.append((example.text, [(0, len(example.text), sign)], "signed"))
    return found


def clause_table(texts: list[str]) -> pd.DataFrame:
    found = tokenize(texts).clauses
    spans = zip(found.review, found.start, found.end, strict=True)
    return pd.DataFrame(
        {
            "review": found.review,
            "start": found.start,
            "end": found.end,
            "continues": found.continues,
            "text": [texts[review][start:end].lower() for review, start, end in spans],
        }
    )


@cache
def codebook() -> pd.DataFrame:
    """By `sign` and `name`: the `point` that the name is a wording of, and that point's `state`."""
    table = pd.read_csv(LABELS / "points.tsv", sep="\t", keep_default_na=False)
    table["name"] = (table.point + "|" + table.names).str.split("|")
    table = table.explode("name").drop_duplicates(["sign", "name"])
    return table.loc[table.name != "", ["sign", "name", "point", "state"]]


def _with_points(labels: pd.DataFrame) -> pd.DataFrame:
    labels = labels.merge(codebook().astype(object), how="left", on=["sign", "name"])
    labels["point"] = labels.point.fillna(labels.name).replace("_verdict", "")
    return labels.assign(
        name=labels.name.mask(labels.point == "", ""), state=labels.state.fillna("")
    )


def label_table(reviews: list[Labelled]) -> tuple[list[str], pd.DataFrame]:
    """The texts, and a row for each label of each `clause`: `sign`, `aspect`, `name` and `harm`.

    A name also gives its `point` and `state`.
    The `origin` says what is known: "signed" gives the sign alone, and "listed" the name too.
    """
    texts, spans, origins = zip(*reviews, strict=True)
    clauses = clause_table(list(texts)).rename_axis("clause").reset_index()
    given = pd.DataFrame(
        [(review, *span) for review, own in enumerate(spans) for span in own],
        columns=["review", "first", "last", "label"],
    )
    pairs = clauses.merge(given, on="review")
    pairs = pairs[(pairs.start < pairs["last"]) & (pairs.end > pairs["first"])]
    labels = clauses.merge(pairs[["clause", "label"]], how="left").fillna({"label": ""})
    labels = _with_points(labels.join(labels.label.astype(object).str.extract(_LABEL)))
    return list(texts), labels.assign(origin=np.array(origins)[labels.review])


def labelled(reviews: pd.DataFrame, folder: Path) -> tuple[list[str], pd.DataFrame]:
    return label_table([*_real(reviews), *_written(folder)])

"""Training reviews, and the clauses and words that the teachers label."""

from collections import Counter
from itertools import pairwise, product
from pathlib import Path

import numpy as np
import pandas as pd

from reviewkit.resources import read_yaml
from reviewkit.text.tokens import tokenize

EXAMPLES = read_yaml(Path(__file__).with_name("examples.yaml"))
CLAUSES_BY_SOURCE = {
    "zh_jd21": 170_000,
    "zh_shopping": 130_000,
    "zh_cosmetics_unlabelled": 25_000,
    "zh_sentences": 15_000,
    "en_amazon": 130_000,
    "en_pros_cons": 35_000,
    "en_clothing": 12_000,
    "en_flipkart": 10_000,
    "en_sentences": 6_000,
}


def split_words(texts: list[str]) -> list[list[list[str]]]:
    """Each text as its clauses, each clause as its words."""
    tokens = tokenize(texts)
    words = np.array(tokens.words, object)[tokens.ids].tolist()
    split: list[list[list[str]]] = [[] for _ in texts]
    bounds = pairwise([0, *np.cumsum(tokens.clauses.size)])
    for review, (start, end) in zip(tokens.clauses.review, bounds, strict=True):
        split[review].append(words[start:end])
    return split


def punctuate(bare: list[str], punctuated: list[str]) -> list[str]:
    """Put commas back where punctuated reviews tend to have them (naive Bayes on two words)."""
    clauses = [clause for text in split_words(punctuated) for clause in text]
    seen = Counter(word for clause in clauses for word in clause)
    closes, opens = Counter(c[-1] for c in clauses), Counter(c[0] for c in clauses)
    rate = len(clauses) / seen.total()

    def odds(at_edge: Counter[str], word: str) -> float:
        return (at_edge[word] + 2 * rate) / (seen[word] - at_edge[word] + 2 * (1 - rate))

    def restore(words: list[str]) -> str:
        parts, run = words[:1], 1
        for left, right in pairwise(words):
            cut = run > 1 and odds(closes, left) * odds(opens, right) * run / 4 > 0.7 * rate
            parts.append("，" * cut + right)
            run = 1 if cut else run + 1
        return "".join(parts)

    return [restore([word for clause in text for word in clause]) for text in split_words(bare)]


def load_reviews(folder: Path) -> pd.DataFrame:
    """Columns `text`, `source` and `label`, which is missing for three stars and no stars."""
    parts = []
    for source in CLAUSES_BY_SOURCE:
        part = pd.read_csv(folder / f"{source}.csv.gz").dropna(subset="text")
        if "rating" in part:
            part["label"] = part.rating.map({1: 0, 2: 0, 4: 1, 5: 1})
        parts.append(
            part.reindex(columns=["text", "label", "category"]).assign(
                source=source, row=part.index
            )
        )
    reviews = pd.concat(parts, ignore_index=True).drop_duplicates("text", ignore_index=True)
    bare = reviews.source == "zh_jd21"
    chinese = reviews.source.str.startswith("zh")
    reviews.loc[bare, "text"] = punctuate(
        list(reviews.text[bare]), list(reviews.text[chinese & ~bare])
    )
    return reviews


def without_answer_keys(reviews: pd.DataFrame, folder: Path) -> pd.DataFrame:
    """The dresses that points are scored on are also among the training reviews."""
    keyed = pd.read_csv(folder.parent / "points" / "en_dresses.csv.gz").text.str.strip()
    return reviews[~reviews.text.str.strip().isin(keyed)]


def sample_clauses(reviews: pd.DataFrame) -> pd.DataFrame:
    """Distinct clauses, favouring those of the rarer negative reviews."""
    parts = []
    for source, count in CLAUSES_BY_SOURCE.items():
        part = reviews[reviews.source == source]
        texts, found = list(part.text), tokenize(list(part.text)).clauses
        spans = zip(found.review, found.start, found.end, strict=True)
        clauses = pd.DataFrame(
            {
                "text": [texts[review][start:end].lower() for review, start, end in spans],
                "label": part.label.to_numpy()[found.review],
            }
        )[(found.size > 1) & (found.size <= 24)].drop_duplicates("text")
        share = clauses.groupby(clauses.label.fillna(1)).text.transform("size")
        order = np.random.default_rng(0).exponential(size=len(clauses)) * share**0.75
        parts.append(clauses.loc[order.nsmallest(count).index].assign(source=source))
    return pd.concat(parts, ignore_index=True).drop_duplicates("text", ignore_index=True)


def count_words(reviews: pd.DataFrame) -> pd.Series:
    """How often each word occurs, commonest first."""
    tokens = tokenize(list(reviews.text))
    return pd.Series(np.bincount(tokens.ids), tokens.words).sort_values(ascending=False)


def expand(pattern: str) -> list[str]:
    """`{a|b} c` stands for `a c` and `b c`."""
    parts = pattern.replace("}", "{").split("{")
    return ["".join(choice) for choice in product(*(part.split("|") for part in parts))]


def written_examples() -> pd.DataFrame:
    """The model-labelled clauses of examples.yaml, with the pattern that each came from."""
    return pd.DataFrame(
        [
            (text, kind, pattern)
            for kind in ("positive", "negative", "neutral")
            for pattern in EXAMPLES[kind]
            for text in expand(pattern)
        ],
        columns=["text", "kind", "pattern"],
    )


def short_reviews(reviews: pd.DataFrame) -> pd.DataFrame:
    """Labelled reviews about as long as a clause or two, to fit the encoder's head on."""
    limit = np.where(reviews.source.str.startswith("zh"), 30, 100)
    short = reviews[reviews.label.notna() & (reviews.text.str.len() <= limit)]
    return short.sample(frac=1, random_state=0).groupby(["source", "label"]).head(5000)


def vocabulary(counts: pd.Series) -> list[str]:
    """The words that get a vector of their own."""
    chinese = counts.index.str.contains("[一-鿿]")
    return list(counts.index[(counts >= np.where(chinese, 1, 3)) & (counts.index.str.len() < 20)])

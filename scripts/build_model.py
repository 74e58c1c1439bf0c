"""Rebuild data/model/ from the training sets: build_model.py TRAIN_FOLDER WORK_FOLDER.

Needs the `train` extra. WORK_FOLDER keeps each stage's result, so a stopped run resumes.
"""

import argparse
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from torch import Tensor
from torch.nn import functional
from training import clause_teacher, corpus, drills, lessons, meaning, reader, sentiment
from training.student import Texts, export

from reviewkit.resources import DATA
from reviewkit.text.meaning import of_texts
from reviewkit.text.network import HEADS, shortness

READER_STEPS = 10_000
MEANING_STEPS = 10_000
WORDING_SHARE = 0.7  # of the linear model's vote, beside the network's 1
STATE_WEIGHT = 0.55  # beside the rest of a meaning, of length 1
HELD_OUT = 20  # one labelled review in so many only measures


@dataclass(frozen=True)
class Taught:
    """Reviews, with what the first stage makes of each and what the teacher makes of its clauses."""

    texts: list[str]
    clauses: pd.DataFrame
    logits: np.ndarray
    answers: Tensor
    meanings: Tensor


@dataclass(frozen=True)
class Teaching:
    labelled: Taught
    pool: Taught
    labels: pd.DataFrame
    word_meanings: Tensor
    names: pd.Index
    states: pd.Index
    name_meanings: Tensor

    @property
    def word_vectors(self) -> np.ndarray:
        return self.word_meanings[:, : clause_teacher.WIDTH].float().numpy()


def kept(path: Path, make: Callable[[], Any]) -> Any:
    if not path.exists():
        path.write_bytes(pickle.dumps(make()))
    return pickle.loads(path.read_bytes())


def words_of(first: dict[str, np.ndarray]) -> list[str]:
    return first["words"].tobytes().decode().split("\n")


def untaught(first: dict[str, np.ndarray]) -> reader.Reader:
    return reader.Reader(first, np.zeros((len(words_of(first)), 0))).eval()


def is_held_out(labels: pd.DataFrame) -> pd.Series:
    return (labels.origin == "real") & (labels.review % HELD_OUT == 0)


def report(who: str, answers: Tensor, labels: pd.DataFrame) -> None:
    """Agreement with the labels that nobody learned from."""
    held_out = is_held_out(labels)
    right = clause_teacher.targets(labels)[held_out]
    given = answers[labels.clause[held_out].to_numpy()].split(list(HEADS.values()), 1)
    for head, chances in zip(HEADS, given, strict=True):
        agrees = (right[head] == chances.argmax(1).numpy())[right[head] >= 0]
        print(f"{who}, {head}: {agrees.mean():.1%} of {len(agrees):,}", flush=True)


def teach(
    reviews: pd.DataFrame, first: dict[str, np.ndarray], folder: Path, work: Path
) -> Teaching:
    """Tune the teacher on the labelled clauses, and have it read everything."""
    student = untaught(first)

    def prepare(texts: list[str]) -> tuple[Any, ...]:
        clauses = lessons.clause_table(texts)
        logits, leanings = reader.sentiment_of(student, Texts(texts, words_of(first)))
        states = clause_teacher.halfway(clauses.text, work)
        return clauses, logits, states, clause_teacher.Surroundings(clauses, states, leanings)

    def encode(texts: Any, layers: Any) -> Tensor:
        return clause_teacher.halfway(pd.Series(texts), work).pooled(layers).float()

    def read(texts: list[str], prepared: tuple[Any, ...]) -> Taught:
        clauses, logits, states, surroundings = prepared
        answers, meanings = clause_teacher.teach(teacher, states, surroundings, centre)
        return Taught(texts, clauses, logits, reader.chances(answers), meanings)

    texts, labels = lessons.labelled(reviews, folder)
    states = pd.Index(sorted(set(labels.state) - {""}))
    teacher = clause_teacher.Teacher(len(states))
    prepared = prepare(texts)
    names = pd.Index(sorted({*labels.name, *labels.point} - {""}))
    own_vectors = encode(names, teacher.layers)
    centre = own_vectors.mean(0)
    # A name means mostly its point, so that the wordings of one point come together.
    points = labels.groupby("name").point.first().reindex(names).fillna(names.to_series())
    name_vectors = 0.35 * own_vectors + 0.65 * own_vectors[names.get_indexer(points)]
    state = pd.Series(states.get_indexer(labels.state)).replace(-1, clause_teacher.UNKNOWN)
    rows = clause_teacher.targets(labels).assign(
        clause=labels.clause, name=names.get_indexer(labels.name), state=state
    )
    vectors = prepared[2].pooled(teacher.layers)
    syllabus = clause_teacher.Syllabus(
        rows[~is_held_out(labels)], *prepared[2:], vectors, name_vectors, centre
    )
    clause_teacher.train(teacher, syllabus)

    labelled = read(texts, prepared)
    report("teacher", labelled.answers, labels)
    pool = lessons.pool(reviews).tolist()
    word_meanings = clause_teacher.described(
        teacher, encode(words_of(first), teacher.layers), centre
    )
    name_meanings = clause_teacher.described(teacher, encode(names, teacher.layers), centre)
    name_meanings[:, : clause_teacher.WIDTH] = functional.normalize(name_vectors - centre)
    known = state.groupby(rows.name).max().drop(-1)
    known = known[known >= 0]
    name_meanings[known.index.to_numpy(), clause_teacher.WIDTH :] = torch.eye(len(states)).half()[
        known.to_numpy()
    ]
    return Teaching(
        labelled, read(pool, prepare(pool)), labels, word_meanings, names, states, name_meanings
    )


def corrected(teaching: Teaching) -> Tensor:
    """The teacher's answers for the labelled clauses, moved most of the way to their labels."""
    labels = teaching.labels
    right = clause_teacher.targets(labels)
    parts = []
    for head, own in zip(
        HEADS, teaching.labelled.answers.split(list(HEADS.values()), 1), strict=True
    ):
        known = pd.get_dummies(right[head][right[head] >= 0]).groupby(labels.clause).mean()
        known = known.reindex(columns=range(HEADS[head]), fill_value=0)
        own = own.clone()
        rows = known.index.to_numpy()
        own[rows] = 0.25 * own[rows] + 0.75 * torch.tensor(known.to_numpy(np.float32))
        parts.append(own)
    return torch.cat(parts, 1)


def course(
    taught: Taught, answers: Tensor, words: list[str], size: int, weight: Any
) -> reader.Course:
    """Reviews that report harm are rare, and are drawn more often."""
    no_harm = answers[:, HEADS["polarity"] + HEADS["specific"]].numpy()
    harm = pd.Series(1 - no_harm).groupby(taught.clauses.review).max()
    harm = harm.reindex(range(len(taught.texts)), fill_value=0).to_numpy()
    weight = weight * (1 + 3 * np.sqrt(harm))
    return reader.Course(Texts(taught.texts, words), size, weight, expit(taught.logits), answers)


def basics_course(first: dict[str, np.ndarray]) -> reader.Course:
    """The sentiment of single words and of examples.yaml, which must not be forgotten."""
    words = words_of(first)
    examples = corpus.written_examples()
    texts = Texts([*examples.text, *words], words)
    positive = expit(reader.sentiment_of(untaught(first), texts)[0])
    labels = examples.kind.map({"positive": 0.95, "neutral": 0.5, "negative": 0.05})
    positive[: len(examples)] = (positive[: len(examples)] + labels) / 2
    by_pattern = 1 / examples.groupby("pattern").text.transform("size") ** 0.7
    weight = np.append(by_pattern / by_pattern.sum(), np.full(len(words), 1 / len(words)))
    return reader.Course(texts, 64, weight, positive)


def lone_clause_course(first: dict[str, np.ndarray], pool: Taught) -> reader.Course:
    """Each clause as a whole review, so that the reader does not lean on the others alone."""
    clauses = pool.clauses.drop_duplicates("text")
    answers = pool.answers[clauses.index.to_numpy()]
    texts = Texts(clauses.text.tolist(), words_of(first))
    positive = expit(reader.sentiment_of(untaught(first), texts)[0])
    harm = 1 - answers[:, HEADS["polarity"] + HEADS["specific"]].numpy()
    answers = answers.repeat_interleave(torch.from_numpy(texts.clause_counts), 0)
    return reader.Course(texts, 256, 1 + 4 * harm, positive, answers, importance=1.1)


def drill_course(first: dict[str, np.ndarray], labels: pd.DataFrame) -> reader.Course:
    """No teacher reads these. The shorter a drill, the more its labels decide its sentiment."""
    written, labels = drills.drills(labels[~is_held_out(labels)])
    labels = labels.drop_duplicates("clause", ignore_index=True)
    right = clause_teacher.targets(labels).clip(lower=0)
    answers = [0.96 * np.eye(size)[right[head]] + 0.04 / size for head, size in HEADS.items()]
    texts = Texts(written, words_of(first))
    by_labels = 0.5 + 0.45 * (right.polarity - 1).groupby(labels.review).mean()
    by_labels = by_labels.reindex(range(len(written)), fill_value=0.5).to_numpy()
    share = 1 / texts.clause_counts.clip(1)
    as_before = expit(reader.sentiment_of(untaught(first), texts)[0])
    positive = (share * by_labels + (1 - share) * as_before).astype(np.float32)
    wanted = torch.from_numpy(np.hstack(answers)).float()
    return reader.Course(texts, 48, np.ones(len(written)), positive, wanted, importance=0.7)


def courses(
    starred: pd.DataFrame, first: dict[str, np.ndarray], teaching: Teaching
) -> list[reader.Course]:
    words = words_of(first)
    student = untaught(first)
    stars = Texts(list(starred.text.str[:900]), words)
    agreed = 0.6 * starred.label.to_numpy() + 0.4 * expit(reader.sentiment_of(student, stars)[0])
    by_review = (
        teaching.labels.groupby("review").first().reindex(range(len(teaching.labelled.texts)))
    )
    weight = by_review.origin.map({"real": 1, "written": 1.5, "listed": 0.5, "signed": 1})
    weight = weight.mask(is_held_out(by_review.reset_index()), 0).fillna(0).to_numpy()
    return [
        reader.Course(stars, 56, sentiment.review_weights(starred), agreed),
        basics_course(first),
        course(teaching.pool, teaching.pool.answers, words, 112, 1.0),
        course(teaching.labelled, corrected(teaching), words, 32, weight),
        drill_course(first, teaching.labels),
        lone_clause_course(first, teaching.pool),
    ]


def calibration(
    network: reader.Reader, votes: np.ndarray, held_out: pd.DataFrame, words: list[str]
) -> np.ndarray:
    """The two factors that make scores match outcomes when both labels are equally likely."""
    texts = Texts(list(held_out.text), words)
    logits = reader.sentiment_of(network, texts)[0] + reader.wording_counts(texts) @ votes
    short = shortness(reader.review_of_words(texts))
    fit = LogisticRegression(fit_intercept=False, class_weight="balanced")
    fit.fit(np.column_stack([logits, logits * short]), held_out.label)
    return fit.coef_[0].astype(np.float32)


def build_reader(
    reviews: pd.DataFrame, first: dict[str, np.ndarray], teaching: Teaching
) -> dict[str, np.ndarray]:
    words = words_of(first)
    starred, held_out = sentiment.split(reviews)
    lessons = courses(starred, first, teaching)
    network = reader.Reader(first, teaching.word_vectors).eval()
    network.narrow(lessons[2].texts.batch(np.arange(0, 100_000, 50)))
    reader.train(network, lessons, READER_STEPS)
    with torch.no_grad():
        labelled = lessons[3].texts
        answers = network.read(*labelled.batch(np.arange(len(labelled.clause_counts))))[1]
    report("reader", answers, teaching.labels)
    votes = reader.wording_votes(lessons[0].texts, starred.label.to_numpy(), lessons[0].weight)
    votes *= WORDING_SHARE
    factors = calibration(network, votes.astype(np.float32), held_out, words)
    return {**export(network, words), "wording_votes": votes, "calibration": factors}


def with_states(described: Tensor, complaint: Tensor, weight: np.ndarray) -> Tensor:
    """Meanings and states in one unit vector of the student's width.

    The encoder holds "too long" and "too short" to be nearly the same; their states differ.
    """
    meanings = functional.normalize(described[:, : clause_teacher.WIDTH].float())
    chances = described[:, clause_teacher.WIDTH :].float()
    states = functional.normalize(chances**0.75) * complaint[:, None]
    wanted = torch.cat([meanings, STATE_WEIGHT * states], 1)
    typical = wanted[np.random.default_rng(0).choice(len(weight), 100_000, p=weight / weight.sum())]
    axes = torch.linalg.eigh(typical.T.cov())[1][:, -meaning.WIDTH :]
    return functional.normalize((wanted - typical.mean(0)) @ axes)


def build_meaning(words: list[str], teaching: Teaching) -> dict[str, np.ndarray]:
    """Specific opinions matter most. Labelled ones move halfway to their names."""
    labelled = teaching.labelled.meanings.float()
    named = teaching.labels[teaching.labels.name != ""]
    names = teaching.name_meanings[teaching.names.get_indexer(named.name)]
    places = torch.tensor(named.clause.to_numpy())
    labelled = labelled.index_add(0, places, 0.5 * names.float())
    answers = torch.cat([teaching.pool.answers, corrected(teaching)])
    specific = ((1 - answers[:, 1]) * answers[:, HEADS["polarity"] + 1]).numpy() + 0.15
    specific[-len(labelled) :] *= 3
    texts = [*teaching.pool.clauses.text, *teaching.labelled.clauses.text, *teaching.names, *words]
    weight = np.concatenate([specific, np.full(len(teaching.names), 2), np.full(len(words), 0.15)])
    weight /= pd.Series(texts).groupby(texts).transform("size").to_numpy() ** 0.6
    parts = [
        teaching.pool.meanings,
        labelled.half(),
        teaching.name_meanings,
        teaching.word_meanings,
    ]
    faults = teaching.names.isin(named.name[named.sign == "-"]) | teaching.names.isin(
        named.point[named.sign == "-"]
    )
    complaint = [1 - answers[:, 2], torch.from_numpy(faults).float(), torch.full([len(words)], 0.5)]
    wanted = with_states(torch.cat(parts), torch.cat(complaint), weight)

    clauses = Texts(texts, words)
    pairs = meaning.common_pairs(clauses, np.repeat(weight, clauses.clause_counts))
    model = meaning.Meaning(teaching.word_vectors, pairs)
    meaning.train(model, clauses, wanted, weight, MEANING_STEPS)
    return meaning.export(model, words)


def harm_by_meaning(teaching: Teaching) -> dict[str, np.ndarray]:
    """A linear model of harm on the meanings just built, which know many more words for it."""
    labels = teaching.labels[teaching.labels.origin.isin(["real", "written"])]
    labels = pd.concat(
        [labels[~is_held_out(labels)], drills.drills(labels[~is_held_out(labels)])[1]]
    )
    labelled = labels.harm.ne("").groupby(labels.text).max()
    danger = 1 - teaching.pool.answers[:, HEADS["polarity"] + HEADS["specific"]].numpy()
    shown = (danger > 0.05) | (np.random.default_rng(0).random(len(danger)) < 0.2)
    texts = [*labelled.index, *teaching.pool.clauses.text[shown]]
    harmful = np.append(labelled, danger[shown] > 0.5)
    fit = LogisticRegression(C=10, max_iter=300).fit(of_texts(texts), harmful)
    return {
        "harm.weight": fit.coef_.T.astype(np.float32),
        "harm.bias": fit.intercept_.astype(np.float32),
    }


def names(labels: pd.DataFrame) -> pd.DataFrame:
    """The names that our own labels gave. A wording of another name has that as its `point`."""
    own = labels[labels.origin.isin(["real", "written"]) & labels.sign.isin(["+", "-"])]
    own = own.assign(polarity=own.sign.map({"+": "positive", "-": "negative"}))
    own = own[own.name != ""]
    wordings = pd.concat([own, own.assign(name=own.point)])
    uses = wordings.groupby(["polarity", "name"]).agg(
        uses=("review", "nunique"), point=("point", "first")
    )
    uses = uses.reset_index()
    return uses.assign(point=uses.point.mask(uses.name.isin(own.point), ""))


def main(folder: Path, work: Path) -> None:
    torch.manual_seed(0)
    work.mkdir(parents=True, exist_ok=True)
    reviews = kept(work / "reviews.pickle", lambda: corpus.load_reviews(folder))
    first = kept(work / "sentiment.pickle", lambda: sentiment.build(reviews, work))
    unkeyed = corpus.without_answer_keys(reviews, folder)
    teaching = kept(work / "teaching.pickle", lambda: teach(unkeyed, first, folder, work))
    names(teaching.labels).to_csv(DATA / "model" / "names.tsv", sep="\t", index=False)
    meanings = kept(work / "meaning.pickle", lambda: build_meaning(words_of(first), teaching))
    np.savez_compressed(DATA / "model" / "meaning.npz", **meanings)
    second = kept(work / "harm.pickle", lambda: harm_by_meaning(teaching))
    np.savez_compressed(DATA / "model" / "meaning.npz", **meanings, **second)
    network = kept(work / "reader.pickle", lambda: build_reader(reviews, first, teaching))
    np.savez_compressed(DATA / "model" / "reader.npz", **network)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("work", type=Path)
    main(**vars(parser.parse_args()))

"""The whole network of reviewkit/text/network.py: the sentiment student, taught to read clauses."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd
import torch
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from torch import Tensor, nn
from torch.nn import functional

from reviewkit.text.network import (
    HEADS,
    WORDINGS,
    clause_places,
    word_pieces,
    wording_scales,
    wordings,
)
from training.student import WIDTH, Optimizers, Student, Texts, loss_of

SECOND_WIDTH = 32  # of the second convolution, which takes most of a reading's time
CONTEXT_WIDTH = 96
_HEAD_WEIGHTS = {"polarity": 1.0, "specific": 0.4, "harm": 2.0, "aspect": 0.4}


def _restored(stored: Mapping[str, np.ndarray], name: str) -> np.ndarray:
    return stored[f"{name}_vectors"] * stored[f"{name}_scales"]


class Reader(Student):
    """It starts as the stored student. `word_meanings` let rare words share in what it learns."""

    def __init__(self, stored: Mapping[str, np.ndarray], word_meanings: np.ndarray) -> None:
        pieces = _restored(stored, "piece")
        vocabulary = stored["words"].tobytes().decode().split("\n")
        words = _restored(stored, "word") - word_pieces(vocabulary) @ pieces
        super().__init__(np.hstack([words, word_meanings]).astype(np.float32))
        layers = {
            name: torch.from_numpy(stored[name].T.copy())
            for name in stored
            if name.endswith(("weight", "bias"))
        }
        layers["pieces.weight"] = torch.from_numpy(pieces)
        layers["projection.weight"] = torch.eye(WIDTH, self.teacher_vectors.shape[1])
        self.load_state_dict(layers, strict=False)
        self.context = nn.Linear(2 * WIDTH, CONTEXT_WIDTH)
        self.before = nn.Linear(WIDTH, CONTEXT_WIDTH // 2, bias=False)
        self.after = nn.Linear(WIDTH, CONTEXT_WIDTH // 4, bias=False)
        self.whole = nn.Linear(WIDTH + 1, CONTEXT_WIDTH, bias=False)
        self.answers = nn.Linear(CONTEXT_WIDTH, sum(HEADS.values()))

    @torch.no_grad()
    def narrow(self, sample: tuple[Tensor, ...]) -> None:
        """Keep the half of the second convolution that matters most, and put it first."""
        outputs = []
        hook = self.convolutions[1].register_forward_hook(lambda *call: outputs.append(call[2]))
        self(*sample)
        hook.remove()
        used = self.clause.weight.reshape(WIDTH, 2, WIDTH).norm(dim=(0, 1))
        order = (outputs[0].relu().square().mean(0).sqrt() * used).argsort(descending=True)
        taps = torch.cat([order, order + WIDTH, order + 2 * WIDTH])
        self.projection.weight.data = self.projection.weight[order]
        self.pieces.weight.data = self.pieces.weight[:, order].contiguous()
        self.clause.weight.data = self.clause.weight[:, taps[: 2 * WIDTH]].contiguous()
        for layer, kept in zip(self.convolutions, (order, order[:SECOND_WIDTH]), strict=True):
            layer.weight = nn.Parameter(layer.weight[kept][:, taps].contiguous())
            layer.bias = nn.Parameter(layer.bias[kept])

    def read(self, *batch: Tensor) -> tuple[Tensor, Tensor]:
        """Review logits, and each clause's logits for all heads."""
        logit, _, pooled = self(*batch)
        counts = batch[-1]
        review = torch.repeat_interleave(counts)
        places = torch.from_numpy(clause_places(review.numpy()))
        vectors = self.clause(pooled).relu()
        means = torch.zeros(len(counts), WIDTH).index_add(0, review, vectors) / counts[:, None]
        whole = self.whole(torch.cat([means, (logit.detach() / 3).tanh()[:, None]], 1))
        before = self.before(vectors).roll(1, 0) * (1 - places[:, :1])
        after = self.after(vectors).roll(-1, 0) * (1 - places[:, 1:2])
        around = functional.pad(torch.cat([before, after], 1), (0, CONTEXT_WIDTH // 4))
        hidden = self.context(functional.dropout(pooled, 0.05, self.training)) + whole[review]
        return logit, self.answers((hidden + around).relu())


@torch.no_grad()
def sentiment_of(student: Student, texts: Texts) -> tuple[np.ndarray, pd.DataFrame]:
    """Review logits; and by clause its polarity and opinion logits and its review's."""
    everything = np.arange(len(texts.clause_counts))
    parts = [
        student(*texts.batch(some))[:2]
        for some in np.array_split(everything, len(everything) // 400 + 1)
    ]
    reviews, clauses = (torch.cat(each).numpy() for each in zip(*parts, strict=True))
    table = pd.DataFrame(clauses, columns=["lean", "opinion"])
    return reviews, table.assign(drift=np.repeat(reviews, texts.clause_counts))


def chances(logits: Tensor) -> Tensor:
    return torch.cat([part.softmax(1) for part in logits.split(list(HEADS.values()), 1)], 1)


@dataclass(frozen=True)
class Course:
    """Texts, how many to draw at each step and how often each, and what to learn of them."""

    texts: Texts
    size: int
    weight: np.ndarray
    positive: np.ndarray  # by review
    answers: Tensor | None = None  # by clause, the chances for all heads
    importance: float = 1


def _answer_loss(logits: Tensor, wanted: Tensor) -> Tensor:
    """Only an opinion is specific or has an aspect."""
    sizes = list(HEADS.values())
    opinion = 1 - wanted[:, 1]
    loss = torch.zeros(())
    for head, own, right in zip(HEADS, logits.split(sizes, 1), wanted.split(sizes, 1), strict=True):
        each = functional.cross_entropy(own, right, reduction="none")
        matters = 0.1 + opinion if head in ("specific", "aspect") else 1
        loss = loss + _HEAD_WEIGHTS[head] * (each * matters).mean()
    return loss


def train(reader: Reader, courses: list[Course], steps: int) -> None:
    random = np.random.default_rng(0)
    draws = []
    for course in courses:
        weight = course.weight * (course.texts.clause_counts > 0)
        draws.append(random.choice(len(weight), (steps, course.size), p=weight / weight.sum()))
    optimizers = Optimizers(reader, steps, dense=2.5e-3, sparse=0.05)
    reader.train()
    for drawn in zip(*draws, strict=True):
        loss = torch.zeros(())
        for course, some in zip(courses, drawn, strict=True):
            batch = course.texts.batch(some)
            if course.answers is None:
                loss = loss + 0.7 * loss_of(reader(*batch)[0], course.positive[some])
                continue
            logit, answers = reader.read(*batch)
            own = _answer_loss(answers, course.answers[course.texts.clauses(some)])
            loss = loss + course.importance * (own + 0.4 * loss_of(logit, course.positive[some]))
        optimizers.step(loss)
    reader.eval()


def review_of_words(texts: Texts) -> np.ndarray:
    reviews = np.repeat(np.arange(len(texts.clause_counts)), texts.clause_counts)
    return np.repeat(reviews, texts.size)


def wording_counts(texts: Texts) -> sparse.csr_array:
    """Reviews by hashed words and pairs, scaled as the network scales them."""
    review = review_of_words(texts)
    scale = wording_scales(review)[review]
    columns = wordings(texts.rows[texts.ids], review).ravel()
    entries = (
        np.tile(scale, 2).astype(np.float32),
        (np.tile(review, 2).astype(np.int32), columns.astype(np.int32)),
    )
    return sparse.csr_array(entries, (len(texts.clause_counts), WORDINGS))


def wording_votes(texts: Texts, labels: np.ndarray, weight: np.ndarray) -> np.ndarray:
    """A linear model of the buyers' stars, whose mistakes are not the network's."""
    counts = wording_counts(texts)
    uses = np.bincount(counts.indices, minlength=WORDINGS)
    rarity = np.log(len(labels) / (uses + 20)) / 6 * (uses >= 3)
    model = LogisticRegression(C=2, solver="liblinear", fit_intercept=False, dual=True, tol=0.1)
    undamped = 1 / np.sqrt(counts.power(2).sum(axis=1) / 2 + 1e-9)
    model.fit(
        counts.multiply(rarity).multiply(undamped[:, None]).tocsr(), labels, weight / weight.mean()
    )
    return (model.coef_[0] * rarity).astype(np.float16)

"""The sentiment part of reviewkit/text/network.py in torch, and its training loop."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from reviewkit.text.network import DILATIONS, PIECES, clause_places, word_pieces
from reviewkit.text.tokens import tokenize

WIDTH, VOTE_WIDTH, MEANING_WIDTH = 64, 32, 96
WORD_DROPOUT = 0.08


def _ranges(starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    return np.repeat(starts - np.cumsum(lengths) + lengths, lengths) + np.arange(lengths.sum())


class Texts:
    """Tokenised texts, from which a batch can be cut."""

    def __init__(self, texts: list[str], vocabulary: list[str]) -> None:
        tokens, index = tokenize(texts), {word: row for row, word in enumerate(vocabulary)}
        self.ids = tokens.ids
        self.size = tokens.clauses.size.astype(np.int64)
        self.rows = np.array([index.get(word, -1) for word in tokens.words])
        self.pieces = word_pieces(tokens.words)
        self.clause_counts = np.bincount(tokens.clauses.review, minlength=len(texts))
        self.first_clause = np.cumsum(self.clause_counts) - self.clause_counts
        self.first_word = np.cumsum(self.size) - self.size

    def clauses(self, chosen: np.ndarray) -> np.ndarray:
        return _ranges(self.first_clause[chosen], self.clause_counts[chosen])

    def batch(self, chosen: np.ndarray) -> tuple[Tensor, ...]:
        counts = self.clause_counts[chosen]
        clauses = self.clauses(chosen)
        size = self.size[clauses]
        words, ids = np.unique(
            self.ids[_ranges(self.first_word[clauses], size)], return_inverse=True
        )
        pieces = self.pieces[words]
        arrays = (
            self.rows[words],
            pieces.indices.astype(np.int64),
            pieces.indptr[:-1].astype(np.int64),
            ids,
            size,
            counts,
        )
        return tuple(map(torch.from_numpy, arrays))


class Student(nn.Module):
    """A word is the teacher's vector for it, projected, plus its own correction and its pieces."""

    def __init__(self, teacher_vectors: np.ndarray) -> None:
        super().__init__()
        self.teacher_vectors = torch.from_numpy(teacher_vectors)
        self.projection = nn.Linear(teacher_vectors.shape[1], WIDTH, bias=False)
        self.corrections = nn.Embedding.from_pretrained(
            torch.zeros(len(teacher_vectors), WIDTH), freeze=False, sparse=True
        )
        self.pieces = nn.EmbeddingBag.from_pretrained(
            torch.zeros(PIECES, WIDTH), freeze=False, sparse=True
        )
        self.convolutions = nn.ModuleList(nn.Linear(3 * WIDTH, WIDTH) for _ in DILATIONS)
        self.clause, self.verdict = nn.Linear(2 * WIDTH, WIDTH), nn.Linear(WIDTH, 2)
        self.meaning = nn.Linear(2 * WIDTH, MEANING_WIDTH)
        self.own, self.vote = nn.Linear(WIDTH, VOTE_WIDTH), nn.Linear(VOTE_WIDTH, 2)
        self.previous = nn.Linear(WIDTH, VOTE_WIDTH, bias=False)
        self.place = nn.Linear(3, VOTE_WIDTH, bias=False)

    def embed(self, rows: Tensor, pieces: Tensor, offsets: Tensor) -> Tensor:
        known = (rows >= 0) & (torch.rand(len(rows)) >= WORD_DROPOUT * self.training / 2)
        rows = rows.clamp(min=0)
        corrected = torch.rand(len(rows), 1) >= 2 * WORD_DROPOUT * self.training
        whole = self.projection(self.teacher_vectors[rows]) + self.corrections(rows) * corrected
        return whole * known[:, None] + self.pieces(pieces, offsets)

    def forward(self, *batch: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Review logits, each clause's polarity and opinion logits, and its pooled features."""
        rows, pieces, offsets, ids, size, counts = batch
        clause = torch.repeat_interleave(size)
        position = torch.arange(len(ids)) - (size.cumsum(0) - size)[clause]
        hidden = functional.embedding(ids, self.embed(rows, pieces, offsets))
        hidden = hidden * (torch.rand(len(ids), 1) >= 0.03 * self.training)
        for layer, dilation in zip(self.convolutions, DILATIONS, strict=True):
            before = hidden.roll(dilation, 0) * (position >= dilation)[:, None]
            after = hidden.roll(-dilation, 0) * (position < size[clause] - dilation)[:, None]
            added = layer(torch.cat([hidden, before, after], 1)).relu()
            hidden = hidden + functional.pad(added, (0, WIDTH - added.shape[1]))
        everything, starts = torch.arange(len(ids)), size.cumsum(0) - size
        pools = [
            functional.embedding_bag(everything, hidden, starts, mode=mode)
            for mode in ("max", "mean")
        ]
        pooled = torch.cat(pools, 1)
        vectors = self.clause(functional.dropout(pooled, 0.1, self.training)).relu()
        verdict = self.verdict(vectors)

        review = torch.repeat_interleave(counts)
        places = torch.from_numpy(clause_places(review.numpy()))
        previous = self.previous(vectors).roll(1, 0) * (1 - places[:, :1])
        vote, weight = self.vote((self.own(vectors) + self.place(places) + previous).relu()).T
        weight, zeros = functional.softplus(weight), torch.zeros(len(counts))
        total = zeros.index_add(0, review, weight) + 1e-6
        return (
            zeros.index_add(0, review, weight * (vote + verdict[:, 0])) / total**0.75,
            verdict,
            pooled,
        )


@dataclass(frozen=True)
class Lessons:
    """Texts with a target each, and how often each is drawn."""

    texts: Texts
    positive: np.ndarray
    weight: np.ndarray
    opinion: np.ndarray | None = None
    meaning: np.ndarray | None = None

    def draw(self, steps: int, size: int) -> Iterator[np.ndarray]:
        weight = self.weight * (self.texts.clause_counts > 0)
        yield from np.random.default_rng(0).choice(
            len(weight), (steps, size), p=weight / weight.sum()
        )


def loss_of(logits: Tensor, targets: np.ndarray) -> Tensor:
    return functional.binary_cross_entropy_with_logits(logits, torch.from_numpy(targets).float())


class Optimizers:
    """Adagrad for the sparse tables and Adam for the rest, slowing to a stop over the `steps`."""

    def __init__(
        self, model: nn.Module, steps: int, dense: float = 3e-3, sparse: float = 0.1
    ) -> None:
        tables = [each.weight for each in model.modules() if getattr(each, "sparse", False)]
        rest = [each for each in model.parameters() if all(each is not table for table in tables)]
        self.optimizers = (
            torch.optim.AdamW(rest, dense, weight_decay=0.02),
            torch.optim.Adagrad(tables, sparse, initial_accumulator_value=1e-5),
        )
        self.schedules = [
            torch.optim.lr_scheduler.LinearLR(each, 1.0, 0.01, steps) for each in self.optimizers
        ]

    def step(self, loss: Tensor) -> None:
        loss.backward()
        for optimizer, schedule in zip(self.optimizers, self.schedules, strict=True):
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()


def train(student: Student, reviews: Lessons, clauses: Lessons, steps: int) -> None:
    """Learn from buyers' stars and from the teachers' clause labels at once."""
    assert clauses.opinion is not None and clauses.meaning is not None
    optimizers = Optimizers(student, steps)
    student.train()
    for some_reviews, some_clauses in zip(
        reviews.draw(steps, 80), clauses.draw(steps, 512), strict=True
    ):
        loss = 0.5 * loss_of(
            student(*reviews.texts.batch(some_reviews))[0],
            reviews.positive[some_reviews],
        )
        whole, verdict, pooled = student(*clauses.texts.batch(some_clauses))
        each = np.repeat(some_clauses, clauses.texts.clause_counts[some_clauses])
        loss += 0.5 * loss_of(whole, clauses.positive[some_clauses]) + loss_of(
            verdict[:, 0], clauses.positive[each]
        )
        loss += 0.3 * loss_of(verdict[:, 1], clauses.opinion[each])
        loss += 0.3 * functional.mseloss_of(
            student.meaning(pooled), torch.from_numpy(clauses.meaning[each])
        )
        optimizers.step(loss)
    student.eval()


def quantized(name: str, vectors: Tensor) -> dict[str, np.ndarray]:
    scales = vectors.abs().amax(1, keepdim=True).clamp(min=1e-8) / 127
    return {
        f"{name}_vectors": (vectors / scales).round().char().numpy(),
        f"{name}_scales": scales.numpy(),
    }


@torch.no_grad()
def export(student: Student, vocabulary: list[str]) -> dict[str, np.ndarray]:
    """The arrays that reviewkit/text/network.py reads."""
    pieces = word_pieces(vocabulary)
    spelled = torch.from_numpy(pieces.indices).long(), torch.from_numpy(pieces.indptr[:-1]).long()
    layers = {
        name: np.ascontiguousarray(weight.numpy().T)
        for name, weight in student.state_dict().items()
        if not name.startswith(("projection", "corrections", "pieces", "meaning"))
    }
    return {
        "words": np.frombuffer("\n".join(vocabulary).encode(), np.uint8),
        **quantized("word", student.embed(torch.arange(len(vocabulary)), *spelled)),
        **quantized("piece", student.pieces.weight),
        **layers,
    }

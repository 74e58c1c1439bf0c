"""The model of reviewkit/text/meaning.py in torch: sums of vectors that imitate the teacher's."""

import numpy as np
import pandas as pd
import torch
from torch import Tensor, nn
from torch.nn import functional

from reviewkit.text.meaning import pair_codes
from reviewkit.text.network import PIECES, word_pieces
from training.student import Optimizers, Texts, quantized

WIDTH = 96
PAIRS = 55_000
BATCH = 768


def _table(rows: int) -> Tensor:
    return torch.zeros(rows, WIDTH)


def common_pairs(texts: Texts, weight: np.ndarray) -> np.ndarray:
    """The codes of the pairs of words that occur most in the clauses that matter, in order."""
    clause = np.repeat(np.arange(len(texts.size)), texts.size)
    uses = pd.Series(weight[clause]).groupby(pair_codes(texts.rows[texts.ids], clause)).sum()
    return np.sort(uses.drop(-1).nlargest(PAIRS).index.to_numpy())


class Meaning(nn.Module):
    def __init__(self, word_meanings: np.ndarray, pairs: np.ndarray) -> None:
        super().__init__()
        self.word_meanings = torch.from_numpy(word_meanings.astype(np.float32))
        self.codes = pd.Index(pairs)
        self.projection = nn.Linear(word_meanings.shape[1], WIDTH, bias=False)
        self.words = nn.Embedding.from_pretrained(_table(len(word_meanings)), False, sparse=True)
        self.pieces = nn.EmbeddingBag.from_pretrained(_table(PIECES), False, sparse=True)
        self.pairs = nn.Embedding.from_pretrained(_table(len(pairs)), False, sparse=True)
        self.importance = nn.Embedding.from_pretrained(
            torch.zeros(len(word_meanings), 1), False, sparse=True
        )
        self.first = nn.Linear(WIDTH, 4 * WIDTH)
        self.second = nn.Linear(4 * WIDTH, WIDTH)

    def embed(self, rows: Tensor, pieces: Tensor, offsets: Tensor) -> Tensor:
        known = (rows >= 0) & (torch.rand(len(rows)) >= 0.02 * self.training)
        rows = rows.clamp(min=0)
        given = 3 * self.projection(self.word_meanings[rows]) * self.importance(rows).exp()
        return (given + self.words(rows)) * known[:, None] + self.pieces(pieces, offsets)

    def forward(self, *batch: Tensor) -> Tensor:
        rows, pieces, offsets, ids, size, _ = batch
        clause = torch.repeat_interleave(size)
        sums = functional.embedding_bag(
            ids, self.embed(rows, pieces, offsets), size.cumsum(0) - size, mode="sum"
        )
        pair = torch.from_numpy(
            self.codes.get_indexer(pair_codes(rows[ids].numpy(), clause.numpy()))
        )
        kept = (pair >= 0) & (torch.rand(len(pair)) >= 0.2 * self.training)
        vectors = functional.normalize(sums.index_add(0, clause[kept], self.pairs(pair[kept])))
        return functional.normalize(vectors + self.second(self.first(4 * vectors).relu()) / 4)


def train(model: Meaning, texts: Texts, wanted: Tensor, weight: np.ndarray, steps: int) -> None:
    """Each text is one clause. `wanted` are unit vectors."""
    weight = weight * (texts.clause_counts == 1)
    draws = np.random.default_rng(0).choice(len(weight), (steps, BATCH), p=weight / weight.sum())
    optimizers = Optimizers(model, steps, dense=4e-3, sparse=0.08)
    model.train()
    for some in draws:
        optimizers.step(10 * (1 - (model(*texts.batch(some)) * wanted[some]).sum(1)).mean())
    model.eval()


@torch.no_grad()
def export(model: Meaning, vocabulary: list[str]) -> dict[str, np.ndarray]:
    """The arrays that reviewkit/text/meaning.py reads."""
    pieces = word_pieces(vocabulary)
    spelled = torch.from_numpy(pieces.indices).long(), torch.from_numpy(pieces.indptr[:-1]).long()
    layers = {
        name: np.ascontiguousarray(weight.numpy().T)
        for name, weight in model.state_dict().items()
        if name.startswith(("first", "second"))
    }
    return {
        "pairs": model.codes.to_numpy(),
        **quantized("word", model.embed(torch.arange(len(vocabulary)), *spelled)),
        **quantized("piece", model.pieces.weight),
        **quantized("pair", model.pairs.weight),
        **layers,
    }

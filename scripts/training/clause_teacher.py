"""The teacher of the clause reader: the encoder's upper layers, tuned on the labelled clauses."""

import copy
import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from reviewkit.text.network import ASPECTS, HARMS, HEADS
from training.encoders import ENCODER

FROZEN_LAYERS = 6
WIDTH = 384
EPOCHS = 3
UNKNOWN = -100  # what torch's cross entropy ignores


def _through(layers: nn.ModuleList, hidden: Tensor) -> Tensor:
    for layer in layers:
        hidden = layer(hidden)
    return hidden


def _batches(lengths: np.ndarray, tokens: int, random: np.random.Generator) -> list[np.ndarray]:
    """Batches of one length need no padding."""
    order = np.lexsort((random.random(len(lengths)), lengths))
    groups = np.split(order, np.flatnonzero(np.diff(lengths[order])) + 1)
    return [
        batch
        for group in groups
        for batch in np.array_split(group, len(group) * lengths[group[0]] // tokens + 1)
    ]


@dataclass(frozen=True)
class Halfway:
    """What the frozen layers make of some texts: each distinct one's tokens, end to end."""

    states: Tensor
    lengths: np.ndarray
    distinct: np.ndarray  # of each text

    def of(self, distinct: np.ndarray, starts: np.ndarray) -> Tensor:
        return self.states[starts[distinct, None] + np.arange(self.lengths[distinct[0]])]

    @property
    def starts(self) -> np.ndarray:
        return np.cumsum(self.lengths) - self.lengths

    def each(self) -> Iterator[tuple[np.ndarray, Tensor]]:
        starts = self.starts
        for batch in _batches(self.lengths, 1536, np.random.default_rng(0)):
            yield batch, self.of(batch, starts)

    @torch.no_grad()
    def pooled(self, layers: nn.ModuleList) -> Tensor:
        """Each text's mean vector after these layers."""
        layers = copy.deepcopy(layers).bfloat16().eval()
        vectors = torch.empty(len(self.lengths), WIDTH, dtype=torch.bfloat16)
        for batch, states in self.each():
            vectors[batch] = _through(layers, states).mean(1)
        return vectors[self.distinct]


@torch.no_grad()
def halfway(texts: pd.Series, work: Path) -> Halfway:
    """Kept on disk, so that a stopped run resumes."""
    distinct, unique = pd.factorize(texts)
    kept = work / f"{hashlib.sha256(repr(list(unique)).encode()).hexdigest()[:16]}.pt"
    if not kept.exists():
        model = AutoModel.from_pretrained(ENCODER, dtype=torch.bfloat16).eval()
        tokenizer = AutoTokenizer.from_pretrained(ENCODER)
        pieces = tokenizer(list(unique), truncation=True, max_length=36)["input_ids"]
        lengths = np.array([len(piece) for piece in pieces])
        starts = np.cumsum(lengths) - lengths
        states = torch.empty(lengths.sum(), WIDTH, dtype=torch.bfloat16)
        for batch in _batches(lengths, 1536, np.random.default_rng(0)):
            embedded = model.embeddings(torch.tensor([pieces[index] for index in batch]))
            places = starts[batch, None] + np.arange(lengths[batch[0]])
            states[places] = _through(model.encoder.layer[:FROZEN_LAYERS], embedded)
        torch.save((states, torch.from_numpy(lengths)), kept)
    states, lengths = torch.load(kept, mmap=True)
    return Halfway(states, lengths.numpy(), distinct)


def upper_layers() -> nn.ModuleList:
    return AutoModel.from_pretrained(ENCODER).encoder.layer[FROZEN_LAYERS:]


class Surroundings:
    """What the teacher sees of a clause's neighbours and review. None of it is trained."""

    def __init__(self, clauses: pd.DataFrame, states: Halfway, sentiment: pd.DataFrame) -> None:
        review = torch.from_numpy(clauses.review.to_numpy(np.int64))
        self.vectors = states.pooled(nn.ModuleList())
        sums = torch.zeros(int(review.max()) + 1, WIDTH).index_add(0, review, self.vectors.float())
        self.means = (sums / review.bincount().clamp(min=1)[:, None]).bfloat16()
        self.review = review
        by_review = sentiment.groupby(clauses.review)
        facts = [sentiment, by_review.shift(1), by_review.shift(-1), clauses.continues]
        self.facts = torch.from_numpy(pd.concat(facts, axis=1).fillna(0).to_numpy(np.float32)) / 3

    def of(self, rows: np.ndarray) -> tuple[Tensor, Tensor]:
        around = [self.means[self.review[rows]]]
        for step in (-1, 1):
            other = (rows + step).clip(0, len(self.review) - 1)
            around.append(self.vectors[other] * (self.review[other] == self.review[rows])[:, None])
        return torch.stack(around, 1).float(), self.facts[rows]


class Teacher(nn.Module):
    def __init__(self, states: int) -> None:
        super().__init__()
        self.layers = upper_layers()
        self.around = nn.Sequential(nn.LayerNorm(WIDTH), nn.Dropout(0.3), nn.Linear(WIDTH, 48))
        self.hidden = nn.Sequential(nn.Linear(WIDTH + 3 * 48 + 10, 384), nn.GELU(), nn.Dropout(0.1))
        self.answers = nn.Linear(384, sum(HEADS.values()))
        self.direct = nn.Linear(WIDTH + 10, sum(HEADS.values()))
        self.state = nn.Linear(WIDTH, states)
        self.meaning = nn.Linear(WIDTH, WIDTH)
        nn.init.zeros_(self.meaning.weight)
        nn.init.zeros_(self.meaning.bias)

    def read(self, vectors: Tensor, around: Tensor, facts: Tensor) -> Tensor:
        hidden = self.hidden(torch.cat([2 * vectors, self.around(around).flatten(1), facts], 1))
        return self.answers(hidden) + self.direct(torch.cat([2 * vectors, facts], 1))

    def mean(self, vectors: Tensor, centre: Tensor) -> Tensor:
        return functional.normalize(vectors - centre + self.meaning(vectors))

    def states(self, vectors: Tensor, centre: Tensor) -> Tensor:
        """Logits for what is wrong, whatever the subject: too short, stuck, missing."""
        return self.state(4 * (vectors - centre))


def targets(labels: pd.DataFrame) -> pd.DataFrame:
    """For each head, the right class or UNKNOWN."""
    opinion = labels.sign.isin(["+", "-"])
    full = labels.origin.isin(["real", "written"])
    aspect = pd.Index(ASPECTS).get_indexer(labels.aspect)
    classes = {
        "polarity": labels.sign.map({"-": 0, "+": 2}).fillna(1),
        "specific": labels.name.ne("")
        .astype(int)
        .where(opinion & labels.origin.ne("signed"), UNKNOWN),
        "harm": pd.Series(pd.Index(HARMS).get_indexer(labels.harm)).clip(0).where(full, UNKNOWN),
        "aspect": pd.Series(aspect).clip(0).where(full & opinion, UNKNOWN),
    }
    return pd.DataFrame(classes)[list(HEADS)].astype(int)


def _class_loss(logits: Tensor, classes: Tensor) -> Tensor:
    weights = {"polarity": 1.0, "specific": 0.6, "harm": 1.5, "aspect": 0.5}
    losses = [
        weights[head] * functional.cross_entropy(part, classes[:, place], reduction="sum")
        for place, (head, part) in enumerate(
            zip(HEADS, logits.split(list(HEADS.values()), 1), strict=True)
        )
    ]
    return sum(losses) / len(logits)


def _meaning_loss(meaning: Tensor, own: Tensor, name: Tensor, names: Tensor) -> Tensor:
    """A clause comes to mean its name, and not the other names; the rest stay as they were."""
    named = name >= 0
    target = functional.normalize(0.3 * own + names[name] * named[:, None])
    loss = ((1 - (meaning * target).sum(1)) * (0.3 + 0.7 * named)).mean()
    if not named.any():
        return 3 * loss
    rivals = torch.cat([names[name[named]], names[torch.randint(len(names), (1024,))]])
    wanted = (20 * names[name[named]] @ rivals.T).softmax(1)
    contrast = functional.cross_entropy(15 * meaning[named] @ rivals.T, wanted, reduction="sum")
    return 3 * loss + 0.4 * contrast / len(meaning)


@dataclass(frozen=True)
class Syllabus:
    """`labels` are the rows to learn from; the rest is by clause, but `names` by label's name."""

    labels: pd.DataFrame  # clause, name (a row of `names`, or -1), state, and the targets
    states: Halfway
    surroundings: Surroundings
    vectors: Tensor  # as the encoder gave them
    names: Tensor
    centre: Tensor


def train(teacher: Teacher, syllabus: Syllabus) -> None:
    labels = syllabus.labels
    states = syllabus.states
    clause = labels.clause.to_numpy()
    classes = torch.from_numpy(labels[list(HEADS)].to_numpy(copy=True))
    name = torch.from_numpy(labels.name.to_numpy(copy=True))
    state = torch.from_numpy(labels.state.to_numpy(copy=True))
    own = functional.normalize(syllabus.vectors.float() - syllabus.centre)
    names = functional.normalize(syllabus.names.float() - syllabus.centre)
    random = np.random.default_rng(0)
    batches = []
    for _ in range(EPOCHS):
        epoch = _batches(states.lengths[states.distinct[clause]], 900, random)
        batches += [epoch[place] for place in random.permutation(len(epoch))]
    heads = [each for key, each in teacher.named_parameters() if not key.startswith("layers")]
    groups = [{"params": teacher.layers.parameters()}, {"params": heads}]
    optimizer = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, [1.5e-4, 1.5e-3], len(batches), pct_start=0.06, anneal_strategy="linear"
    )
    starts = states.starts
    teacher.train()
    teacher.layers.eval()  # their dropout would double the time
    for batch in batches:
        with torch.autocast("cpu", torch.bfloat16):
            hidden = _through(teacher.layers, states.of(states.distinct[clause[batch]], starts))
        vectors = hidden.float().mean(1)
        loss = _class_loss(
            teacher.read(vectors, *syllabus.surroundings.of(clause[batch])), classes[batch]
        )
        meaning = teacher.mean(vectors, syllabus.centre)
        loss += _meaning_loss(meaning, own[clause[batch]], name[batch], names)
        states_given = teacher.states(vectors, syllabus.centre)
        loss += functional.cross_entropy(states_given, state[batch], reduction="sum") / len(batch)
        (loss * min(1, len(batch) / 32)).backward()
        nn.utils.clip_grad_norm_(teacher.parameters(), 2)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    teacher.eval()


@torch.no_grad()
def described(teacher: Teacher, vectors: Tensor, centre: Tensor) -> Tensor:
    """A meaning of `WIDTH` numbers, and then the chance of each state."""
    chances = teacher.states(vectors, centre).softmax(1)
    return torch.cat([teacher.mean(vectors, centre), chances], 1).half()


@torch.no_grad()
def teach(
    teacher: Teacher, states: Halfway, surroundings: Surroundings, centre: Tensor
) -> tuple[Tensor, Tensor]:
    """Each clause's logits for all heads, and its `described`."""
    vectors = states.pooled(teacher.layers)
    logits = []
    meanings = []
    for rows in np.array_split(np.arange(len(vectors)), len(vectors) // 8192 + 1):
        logits.append(teacher.read(vectors[rows].float(), *surroundings.of(rows)))
        meanings.append(described(teacher, vectors[rows].float(), centre))
    return torch.cat(logits), torch.cat(meanings)

"""Run the pretrained teachers. Their outputs are kept on disk, so a stopped run resumes."""

import hashlib
import re
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

from reviewkit.text.tokens import tokenize

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
STARS = "nlptown/bert-base-multilingual-uncased-sentiment"
SST2 = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"


def chinese_words() -> list[str]:
    """The Chinese words that the encoder knows whole, some of which no training review holds."""
    pieces = (piece.lstrip("▁") for piece in AutoTokenizer.from_pretrained(ENCODER).get_vocab())
    return sorted(tokenize([piece for piece in pieces if re.fullmatch("[一-鿿]+", piece)]).words)


def run(name: str, texts: list[str], work: Path) -> np.ndarray:
    """Mean-pooled vectors from ENCODER, or logits from a classifier."""
    kept = work / f"{hashlib.sha256(repr((name, texts)).encode()).hexdigest()[:16]}.npy"
    if kept.exists():
        return np.load(kept)
    tokenizer = AutoTokenizer.from_pretrained(name)
    loader = AutoModel if name == ENCODER else AutoModelForSequenceClassification
    model = loader.from_pretrained(name, dtype=torch.bfloat16).eval()
    pieces = tokenizer(texts, truncation=True, max_length=48)["input_ids"]
    lengths = np.array([len(piece) for piece in pieces])
    order, outputs = np.argsort(lengths, kind="stable"), []
    with torch.inference_mode():
        # Batches of one length need no padding.
        for group in np.split(order, np.flatnonzero(np.diff(lengths[order])) + 1):
            for batch in np.array_split(group, len(group) * lengths[group[0]] // 1024 + 1):
                output = model(torch.tensor([pieces[index] for index in batch]))
                pooled = output.last_hidden_state.mean(1) if name == ENCODER else output.logits
                outputs.append(pooled.half().numpy())
    result = np.concatenate(outputs)[np.argsort(order)]
    np.save(kept, result)
    print(f"{name}: {len(texts):,} texts", flush=True)
    return result

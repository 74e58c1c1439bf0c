"""Score reviews in other languages with a multilingual encoder and the head in `data/model/`."""

import numpy as np
from scipy.special import expit

from reviewkit.errors import NeedsInput
from reviewkit.resources import DATA
from reviewkit.running import progress

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_BATCH = 64


def score(texts: list[str]) -> np.ndarray:
    """The chance that each text is positive. The encoder is downloaded on first use."""
    try:
        from sentence_transformers import SentenceTransformer

        encoder = SentenceTransformer(ENCODER)
    except ImportError as error:
        raise NeedsInput(
            'model="multilingual" needs an extra: pip install ".[multilingual]" in the checkout.'
        ) from error
    except OSError as error:
        raise NeedsInput(
            f"{ENCODER} could not be downloaded. Set HF_ENDPOINT to a mirror of the model hub."
        ) from error
    head, starts = np.load(DATA / "model" / "multilingual.npy"), range(0, len(texts), _BATCH)
    vectors = [
        encoder.encode(texts[start : start + _BATCH])
        for start in progress(starts, len(starts), "Scoring")
    ]
    return np.asarray(expit(np.vstack(vectors) @ head[:-1] + head[-1]))

"""Group clauses that say the same: into many small clusters, and then those into points."""

import numpy as np

from reviewkit.text.said import Said

MERGE = 0.27  # the least mean likeness between two groups that make one point
_BOTH_LARGE = 0.5  # times the smaller one's share: what many say in two ways is likelier two things
_ROUNDS = 2


def _small_clusters(said: Said, count: int) -> np.ndarray:
    """Spherical k-means, started from clauses all through the set."""
    if len(said) <= count:
        return np.arange(len(said))
    centres = said[np.linspace(0, len(said) - 1, count).astype(int)]
    for _ in range(_ROUNDS):
        clusters = said.likeness(centres).argmax(axis=1)
        centres = said.means(clusters).unit()
    return np.asarray(np.unique(clusters, return_inverse=True)[1])


def _merged(means: Said, sizes: np.ndarray) -> np.ndarray:
    """Average linkage. SciPy's cannot start from clusters of different sizes."""
    alike = means.likeness(means)
    np.fill_diagonal(alike, -np.inf)
    shares = (sizes / sizes.sum()).astype(np.float32)
    groups = np.arange(len(sizes))
    while True:
        kept, gone = divmod(int(alike.argmax()), len(sizes))
        if alike[kept, gone] < MERGE:
            return np.asarray(np.unique(groups, return_inverse=True)[1])
        if alike[kept, gone] < MERGE + _BOTH_LARGE * shares[[kept, gone]].min():
            alike[kept, gone] = alike[gone, kept] = -np.inf
            continue
        both = shares[kept] + shares[gone]
        alike[kept] = (shares[kept] * alike[kept] + shares[gone] * alike[gone]) / both
        alike[:, kept] = alike[kept]
        alike[gone] = -np.inf
        alike[:, gone] = -np.inf
        shares[kept] = both
        groups[groups == gone] = kept


def group(said: Said, small_clusters: int) -> np.ndarray:
    """Each clause's group, numbered from 0."""
    clusters = _small_clusters(said, small_clusters)
    sizes = np.bincount(clusters)
    return np.asarray(_merged(said.means(clusters), sizes)[clusters])

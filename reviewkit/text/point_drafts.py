"""Find points among clauses: group them, name each group, and keep some of it as examples."""

import numpy as np
import pandas as pd

from reviewkit.text.entries import Point
from reviewkit.text.grouping import group
from reviewkit.text.point_names import name_groups
from reviewkit.text.point_reader import NEAR
from reviewkit.text.reading import Reading
from reviewkit.text.said import Said, Space, Spoken
from reviewkit.text.search import excerpts

EXAMPLES = 24


def _largest(groups: np.ndarray, most: int) -> np.ndarray:
    """The groups that are large enough, numbered by size; -1 for the others."""
    # One review makes a point in a handful; among thousands it takes a few.
    least = int(np.clip(len(groups) ** 0.5 / 8, 1, 4))
    sizes = pd.Series(groups[groups >= 0]).value_counts()
    return np.asarray(sizes.index[sizes >= least][:most].get_indexer(groups))


def _groups(said: Said, clusters: int, most: int) -> np.ndarray:
    groups = _largest(group(said, clusters), most)
    if groups.max() < 0:
        return groups
    alike = said.likeness(said.means(groups).unit())
    return _largest(np.where(alike.max(axis=1) >= NEAR, alike.argmax(axis=1), -1), most)


def draft_points(
    reading: Reading,
    texts: pd.Series,
    clauses: pd.DataFrame,
    spoken: Spoken,
    space: Space,
    clusters: int,
    most: int,
) -> list[Point]:
    """The clauses are of one polarity, in a random order. Groups that earn one name are one point."""
    said = space.said(spoken)
    groups = _groups(said, clusters, most)
    if groups.max() < 0:
        return []
    polarity = clauses.polarity.iloc[0]
    centres = Said(spoken.meanings, said.words).means(groups).unit().meanings
    members = clauses.assign(group=groups, near=(spoken.meanings * centres[groups]).sum(axis=1))
    members = members[groups >= 0]
    names = np.array(name_groups(reading, texts, members, centres, polarity), object)
    members["name"] = names[members.group]
    chosen = members.groupby("name").head(EXAMPLES)
    examples = excerpts(texts, chosen).astype(object).groupby(chosen["name"]).agg(tuple)
    return [
        Point(name, name, polarity, examples[name], found_as=name, share=size / len(clauses))
        for name, size in members["name"].value_counts().items()
        if any(map(str.isalpha, name))
    ]

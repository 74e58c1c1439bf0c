"""The last check before a query runs: does it do what the question's words ask for?"""

import re

from reviewkit.asking.leftovers import Problem
from reviewkit.asking.query import FIGURES, UNITS, Query
from reviewkit.asking.sentence import Sentence, cue


def misfit(question: str, query: Query, cues: frozenset[str]) -> Problem | None:
    """Words that were read, and that the query would still pass over."""
    text = Sentence(question).text
    asking = text.replace(query.about, "") if query.about else text
    of_labels = query.by not in (None, "period", *UNITS)
    alone = query.measure in FIGURES and query.by is None
    ranking = bool(cues & {"highest", "lowest", "compared", "difference", "ranked"})
    # The kind of problem, whether it could arise, and where which words show it.
    checks = [
        ("beyond", True, text, "beyond"),
        ("beyond", query.measure in FIGURES, query.about or "", "two_subjects"),
        ("beyond", query.measure == "mean" and query.column == "rating", text, "mean_count"),
        ("beyond", alone and query.least is not None, text, "threshold"),
        ("beyond", query.measure == "count" and not query.by, text, "counting_groups"),
        ("beyond", query.by is not None and query.measure in FIGURES, text, "banded"),
        ("beyond", of_labels and bool(query.pick), asking, "changing"),
        ("beyond", query.measure == "opinion" and ranking and not query.by, text, "ranked_kind"),
        ("beyond", query.measure == "distinct" and "rating" in query.where, text, "rated_groups"),
        ("grouping", alone and ranking, asking, "comparing"),
    ]
    for kind, possible, searched, words in checks:
        if possible and (match := re.search(cue("misfits", words), searched)):
            return kind, match[0].strip()
    return None

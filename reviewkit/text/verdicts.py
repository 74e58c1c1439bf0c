"""Apply an analyst's answers on polarity and harm: to their reviews, and to clauses like theirs."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from reviewkit.text.entries import Answer
from reviewkit.text.reading import Reading, read_batch
from reviewkit.text.said import AT_ONCE, meanings

NO_HARM = "none"
_SAME_OPINION = 0.95  # the least likeness of a clause that takes another's polarity
_SAME_HARM = 0.88
_SAME_HARMLESS = 0.95  # it takes more to clear a report than to raise one
_DANGER = {"upheld": 0.9375, None: 0.75, "doubted": 0.25}  # by verdict; it orders the reports
_SCORES = {"negative": 0.0625, "neutral": 0.5, "positive": 0.9375}


def _misread(clauses: pd.DataFrame, polarity: str) -> pd.DataFrame:
    """A review's clearest opinion the other way, or else its clearest clause of none."""
    wrong = clauses[clauses.polarity != polarity]
    judged = wrong[wrong.polarity != "neutral"]
    if judged.empty and clauses.polarity.eq(polarity).any():
        return judged
    return (judged if len(judged) else wrong).nlargest(1, "strength")


def _harmful(clauses: pd.DataFrame, harm: str) -> pd.DataFrame:
    return clauses.dropna(subset="harm") if harm == NO_HARM else clauses.nlargest(1, "danger")


def _lessons(taught: Reading, answers: Sequence[Answer]) -> pd.DataFrame:
    """The misread clauses of the answers' texts: what to `set` in those that are `least` alike."""
    parts = [taught.clauses.head(0).assign(set="", value="", least=0.0)]
    for number, clauses in taught.clauses.groupby("id"):
        answer = answers[number]
        if answer.polarity:
            wrong = _misread(clauses, answer.polarity)
            parts.append(wrong.assign(set="polarity", value=answer.polarity, least=_SAME_OPINION))
        if answer.harm:
            least = _SAME_HARMLESS if answer.harm == NO_HARM else _SAME_HARM
            wrong = _harmful(clauses, answer.harm)
            parts.append(wrong.assign(set="harm", value=answer.harm, least=least))
    return pd.concat(parts)


def _alike(reading: Reading, taught: Reading, lessons: pd.DataFrame) -> pd.DataFrame:
    """A row for each `clause` of the set, and each `lesson` whose clause it says and is read as."""
    wanted = meanings(taught, lessons)
    found = []
    for start in range(0, len(reading.clauses), AT_ONCE):
        some = reading.clauses.iloc[start : start + AT_ONCE]
        near = meanings(reading, some) @ wanted.T >= lessons.least.to_numpy()
        near &= some.polarity.cat.codes.to_numpy()[:, None] == lessons.polarity.cat.codes.to_numpy()
        rows, columns = np.nonzero(near)
        found.append(pd.DataFrame({"clause": some.index[rows], "lesson": columns}))
    return pd.concat(found)


def _set_harm(clauses: pd.DataFrame, numbers: pd.Index, harm: str, danger: float) -> None:
    if harm == NO_HARM:
        clauses.loc[numbers, ["harm", "danger"]] = None, 0
    else:
        clauses.loc[numbers, ["harm", "danger", "polarity"]] = harm, danger, "negative"


def _set_polarity(clauses: pd.DataFrame, scores: pd.Series, numbers: pd.Index, side: str) -> None:
    """A review follows its clause where nothing else in it says otherwise."""
    clauses.loc[numbers, ["polarity", "strength"]] = side, 1
    own = clauses[clauses["id"].isin(clauses["id"][numbers])]
    agreed = own.polarity.isin([side, "neutral"]).groupby(own["id"]).all()
    scores[agreed.index[agreed]] = _SCORES[side]


def _spread(
    reading: Reading, answers: Sequence[Answer], clauses: pd.DataFrame, scores: pd.Series
) -> None:
    taught = read_batch(pd.Series([answer.text for answer in answers], dtype="str"))
    lessons = _lessons(taught, answers)
    if lessons.empty:
        return
    for place, like in _alike(reading, taught, lessons).groupby("lesson").clause:
        lesson = lessons.iloc[place]
        if lesson["set"] == "harm":
            _set_harm(clauses, pd.Index(like), lesson.value, _DANGER[None])
        else:
            _set_polarity(clauses, scores, pd.Index(like), lesson.value)


def _hold(answer: Answer, own: pd.DataFrame, clauses: pd.DataFrame, scores: pd.Series) -> None:
    """On the review's `own` clauses. The analyst's word on harm outranks a model's."""
    if answer.polarity:
        _set_polarity(clauses, scores, _misread(own, answer.polarity).index, answer.polarity)
        scores[own["id"].iloc[0]] = _SCORES[answer.polarity]
    if answer.harm:
        chosen = own if answer.harm == NO_HARM else _harmful(own, answer.harm)
        _set_harm(clauses, chosen.index, answer.harm, 1)
    elif answer.read_harm:
        chosen = _harmful(own, answer.read_harm)
        _set_harm(clauses, chosen.index, answer.read_harm, _DANGER[answer.verdict])
    elif answer.verdict:
        clauses.loc[own.dropna(subset="harm").index, "danger"] = np.float32(_DANGER[answer.verdict])


def corrected(reading: Reading, answers: Sequence[Answer], answered: dict[int, Answer]) -> Reading:
    """`answered` has the answers by review id. Theirs come last, so that they always hold."""
    if reading.clauses.empty or not any(answer.verdicts for answer in answers):
        return reading
    clauses = reading.clauses.copy()
    scores = reading.scores.copy()
    if analysts := [answer for answer in answers if answer.polarity or answer.harm]:
        _spread(reading, analysts, clauses, scores)
    judged = [review for review, answer in answered.items() if answer.verdicts]
    for review, own in reading.clauses[reading.clauses["id"].isin(judged)].groupby("id"):
        _hold(answered[review], own, clauses, scores)
    return replace(reading, clauses=clauses, scores=scores)

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import reviewkit as rk
from benchmarks import accuracy
from reviewkit.resources import DATA
from reviewkit.text.tokens import tokenize

POSITIVE = [
    "There was no nasty odor at all",
    "Not bad at all",
    "一点都没让我们失望",
    "這個水壺真的很好用",
    "😍😍",
    "这个手感太nice了",
    "A little slow to arrive, but I absolutely love it",
]
NEGATIVE = [
    "We used to love this cereal",
    "It is not comfortable",
    "用得很不高兴",
    "品質太差了，不會再買",
    "👎",
    "外观还行，但是用了两天就坏了，退货",
]


def test_negation_contrast_traditional_emoji_and_mixed_text():
    table = rk.sentiment(POSITIVE + NEGATIVE).tables["reviews"]
    assert dict(zip(POSITIVE + NEGATIVE, table.score > 0.5, strict=True)) == dict.fromkeys(
        POSITIVE, True
    ) | dict.fromkeys(NEGATIVE, False)


def test_no_opinion_is_neutral_and_other_languages_are_unscored():
    result = rk.sentiment(
        [
            "I ordered the green one for my aunt",
            "上个月给舅舅买的",
            "El producto es muy bueno y llegó a tiempo",
            "Superb screen but the battery is dreadful",
        ]
    )
    assert result.tables["reviews"].sentiment.tolist() == [
        "neutral",
        "neutral",
        "unscored",
        "mixed",
    ]
    assert np.isnan(result.tables["reviews"].score[2])


@pytest.mark.filterwarnings("ignore")
def test_the_multilingual_extra_scores_other_languages():
    pytest.importorskip("sentence_transformers", reason="the multilingual extra is not installed")
    table = rk.sentiment(
        [
            "El producto es muy bueno y llegó a tiempo",
            "Das ist sehr schlecht und nicht zu empfehlen",
        ],
        model="multilingual",
    ).tables["reviews"]
    assert table.sentiment.tolist() == ["positive", "negative"]


def test_the_score_ignores_the_stars(english):
    frame = english.frame.head(50)
    scores = [
        rk.sentiment(frame.assign(rating=stars, title=f"{stars} stars"))
        .tables["reviews"]
        .score.tolist()
        for stars in (1, 5)
    ]
    assert scores[0] == scores[1]


@given(
    st.lists(
        st.text(
            st.sampled_from("ab İß'.,!： \n好貴但是…👍\ufe0f4") | st.characters(codec="utf-8"),
            max_size=60,
        ),
        max_size=5,
    )
)
def test_clauses_lie_in_order_inside_their_reviews(texts):
    tokens = tokenize(texts)
    clauses = tokens.clauses
    assert clauses.size.sum() == len(tokens.ids)
    assert all(
        0 <= start < end <= len(texts[review])
        for review, start, end in zip(clauses.review, clauses.start, clauses.end, strict=True)
    )
    assert np.all((np.diff(clauses.review) > 0) | (clauses.start[1:] >= clauses.end[:-1]))


def test_the_model_is_small():
    assert sum(path.stat().st_size for path in (DATA / "model").iterdir()) < 30_000_000


# What was reached, less a little for other processors' rounding. The targets are in docs/accuracy.md.
REACHED = {
    "zh_shopping": 94.2,
    "zh_aircon": 96.8,
    "zh_takeaway": 86.8,
    "zh_clauses": 92.4,
    "en_ice_cream": 91.2,
    "en_speakers": 93.6,
    "en_phone_sentences": 93.6,
    "en_clauses": 88.1,
}


@pytest.mark.parametrize("name", REACHED)
def test_accuracy_holds(real, name):
    frame = accuracy.our_scores(name)
    assert accuracy.balanced_accuracy(frame.label, frame.score) >= REACHED[name]
    assert accuracy.calibration_error(frame) < 0.07

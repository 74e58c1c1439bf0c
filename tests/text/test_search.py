import numpy as np
import pandas as pd
from hypothesis import given
from hypothesis import strategies as st

from reviewkit.text import search
from reviewkit.text.tokens import fold, tokenize

texts = st.lists(st.text("ab ,.é’好評😀\n", max_size=20), min_size=1, max_size=8)


@given(texts)
def test_excerpts_count_characters_and_not_bytes(reviews):
    found = tokenize(reviews).clauses
    spans = pd.DataFrame({"id": found.review, "start": found.start, "end": found.end})
    assert search.excerpts(pd.Series(reviews, dtype="str"), spans).tolist() == [
        reviews[row][start:end]
        for row, start, end in zip(found.review, found.start, found.end, strict=True)
    ]


@given(texts)
def test_words_hold_every_letter_in_order(reviews):
    tokens = tokenize(reviews)
    letters = [char for char in fold("".join(reviews)) if char not in " ,.'\n"]
    assert list("".join(tokens.words[word] for word in tokens.ids).replace("'", "")) == letters


def test_a_long_chinese_text_is_cut_as_its_sentences_are():
    sentence = "安装师傅服务很好，制冷效果不错。"
    short, long = tokenize([sentence]), tokenize([sentence * 900])
    assert long.words == short.words
    assert np.array_equal(long.ids, np.tile(short.ids, 900))


def test_a_search_in_threads_keeps_the_order(monkeypatch):
    monkeypatch.setattr(search, "_BYTES_FOR_A_THREAD", 10)
    column = pd.Series(["Lid", None, "盖子", "solid", "cup"] * 7, dtype="str")
    assert list(search.matches(column, r"\blid|盖")) == [True, False, True, False, False] * 7

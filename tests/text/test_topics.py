import numpy as np
import pytest
from gensim.models import LdaModel

import reviewkit as rk
from benchmarks.topic_quality import stability
from reviewkit.agents.topics.model import fit_topics, vocabulary
from reviewkit.text import lda


def test_the_e_step_matches_gensims_inference(english):
    fitted = fit_topics(english, 5, 0)
    counts = fitted.counts[:200]
    model = lda.as_gensim(fitted.topics, fitted.words, fitted.fitted_on)
    model.iterations = 30
    model.gamma_threshold = 0
    start = np.random.RandomState(0).gamma(100.0, 0.01, (200, 5)).astype(np.float32)
    model.random_state = np.random.RandomState(0)
    bags = [
        list(zip(row.indices.tolist(), row.data.tolist(), strict=True))
        for row in (counts[[i]] for i in range(200))
    ]
    expected, statistics = model.inference(bags, collect_sstats=True)
    gamma, ours = lda.e_step(counts, fitted.topics, start, iterations=30)
    np.testing.assert_allclose(gamma, expected, atol=0.02)
    np.testing.assert_allclose(ours, statistics, atol=0.05)


def test_topics_are_about_subjects_and_repeat(sample):
    result = rk.topics(sample)
    table = result.tables["topics"]
    words = {word for top in table.words for word in top}
    assert words & {"battery life", "丑"}
    assert not words & {"good", "great", "不错"}
    assert table.share.sum() == pytest.approx(1)
    assert len(table) in result.tables["coherence"].k.tolist()
    assert rk.topics(sample).tables["topics"].equals(table)
    counts = vocabulary(sample)[0]
    assert stability([lda.top_words(lda.fit(counts, 6, seed)) for seed in range(3)]) >= 0.9


@pytest.mark.filterwarnings("ignore")
def test_gensim_and_pyldavis_accept_the_model(english):
    from pyLDAvis import gensim_models

    result = rk.topics(english.where(brand="Orvik"), k=4)
    model = result.model
    table = result.tables["topics"]
    assert type(model) is LdaModel
    assert all(model.show_topic(topic, 1)[0][0] in table.words[topic][:2] for topic in range(4))
    corpus = [bag for bag in result.corpus if bag]
    assert np.isfinite(model.log_perplexity(corpus[:100]))
    assert gensim_models.prepare(
        model, corpus, model.id2word, sort_topics=False, n_jobs=1
    ).topic_order == [1, 2, 3, 4]


def test_updating_the_gensim_model_keeps_its_topics(english):
    result = rk.topics(english, k=5)
    before = lda.top_words(result.model.get_topics())
    result.model.update([bag for bag in result.corpus if bag][:10])
    after = lda.top_words(result.model.get_topics())
    for old, new in zip(before, after, strict=True):
        assert len(set(old) & set(new)) >= 7
    assert result.model.state.numdocs == result.fitted_on + 10


def test_a_saved_model_labels_new_reviews_with_its_names(english):
    first = rk.topics(english, k=5, labels={2: "Renamed"})
    first.save("topics.json")
    later = rk.topics(rk.load(english.frame.text.tail(300)), model="topics.json")
    assert later.tables["topics"].label.tolist() == first.tables["topics"].label.tolist()
    assert later.tables["topics"].label[2] == "Renamed"
    assert (
        later.tables["reviews"].topic.tolist() == first.tables["reviews"].topic.tail(300).tolist()
    )

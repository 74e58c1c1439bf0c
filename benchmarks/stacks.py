"""One job by one stack in this process: stacks.py STACK LANGUAGE FILE WARM_UP_FILE MODEL_FILE.

The job is to load, summarise, score sentiment and fit ten topics; reviewkit also finds aspects.
Prints the seconds taken after a warm-up on a small file. With "-" for that file there is none.
"""

import json
import re
import sys
import time
from functools import cache
from pathlib import Path

STOP_WORDS = Path(__file__).parents[1] / "data" / "words.yaml"


def _summarised(path):
    import pandas as pd

    frame = pd.read_csv(path, parse_dates=["date"])
    frame.rating.value_counts()
    frame.groupby(frame.date.dt.to_period("M")).rating.agg(["size", "mean"])
    frame.groupby(["brand", "product"]).rating.agg(["size", "mean"])
    return frame


def _content(documents):
    stop = set(
        re.search(r"\nstop: >-\n(.*?)\n\n", STOP_WORDS.read_text("utf-8"), re.DOTALL)[1].split()
    )
    return [[word for word in words if len(word) > 1 and word not in stop] for words in documents]


def split(texts, language):
    if language == "en":
        return [re.findall(r"[a-z']+", text.lower()) for text in texts]
    import rjieba

    return [rjieba.cut(text) for text in texts]


def usual(path, language, _):
    from gensim.corpora import Dictionary
    from gensim.models import LdaModel

    texts = _summarised(path).text.tolist()
    if language == "zh":
        import jieba
        from snownlp import SnowNLP

        documents, scores = (
            [jieba.lcut(text) for text in texts],
            [SnowNLP(text).sentiments for text in texts],
        )
    else:
        from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

        documents, scores = (
            split(texts, language),
            list(map(SentimentIntensityAnalyzer().polarity_scores, texts)),
        )
    documents = _content(documents)
    words = Dictionary(documents)
    words.filter_extremes(5, 0.5)
    return scores, LdaModel(
        [words.doc2bow(document) for document in documents], 10, words, passes=5
    )


@cache
def _classifier(model_file):
    import joblib

    return joblib.load(model_file)


def fastest(path, language, model_file):
    import tomotopy

    texts = _summarised(path).text.tolist()
    documents, classifier = split(texts, language), _classifier(model_file)
    scores = classifier.predict_proba(documents if classifier[0].analyzer is list else texts)
    model = tomotopy.LDAModel(k=10, min_df=5, seed=0)
    for document in filter(None, _content(documents)):
        model.add_doc(document)
    model.train(200, workers=2)
    return scores, model


def ours(path, *_):
    import reviewkit as rk

    reviews = rk.load(path)
    results = rk.summary(reviews), rk.sentiment(reviews), rk.topics(reviews, k=10)
    assert all(result.status == "done" for result in results)


def report(path, *_):
    import reviewkit as rk

    assert rk.report(rk.load(path)).status == "done"


if __name__ == "__main__":
    stack, language, path, warm_up, model_file = sys.argv[1:]
    job = globals()[stack]
    if warm_up != "-":
        job(warm_up, language, model_file)
    began = time.perf_counter()
    job(path, language, model_file)
    print(json.dumps(time.perf_counter() - began))

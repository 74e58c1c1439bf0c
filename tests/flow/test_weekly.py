import pandas as pd
import pytest

import reviewkit as rk

FINE = "Roomy and easy to pitch"
ZIPPER = "The zipper broke"
LEAK = "It leaks in the rain"


def rows(start, days, **counts):
    """Synthetic reviews, spread evenly over the days."""
    texts = {"fine": FINE, "zipper": ZIPPER, "leak": LEAK}
    said = pd.Series(
        [texts.get(kind, kind) for kind, count in counts.items() for _ in range(count)]
    )
    said = said.sample(frac=1, random_state=0, ignore_index=True)
    dates = pd.Timestamp(start) + pd.to_timedelta(said.index * days // len(said), "D")
    text = said + f". Order {start[5:7]}" + said.index.astype("str")
    return pd.DataFrame(
        {"text": text, "rating": (said == FINE) * 4 + 1, "date": dates, "product": "Dome"}
    )


def brief(week, codebook=None):
    history = rows("2026-01-01", 140, fine=400, zipper=50, leak=50)
    reviews = rk.load(pd.concat([history, week]), quota=False)
    return rk.report(
        reviews.with_codebook(codebook(reviews)) if codebook else reviews, template="weekly"
    )


def verdict(result, word):
    known = result.tables["known"]
    return known.verdict[known["name"].str.contains(word)].item()


def test_ten_reviews_give_harm_a_new_problem_and_replies_but_no_verdict():
    odd = {"The heater port caught fire": 1, "The fabric smells strongly of chemicals": 2}
    result = brief(rows("2026-06-01", 7, fine=5, zipper=2, **odd))
    assert len(result.data) == 10 and len(result.groups) == 4
    harm, new, known, replies = (group[0] for group in result.groups.values())
    assert "“The heater port caught fire”" in harm.text and "harm" in result.headline
    assert "smell" in new.text and len(new.ids) == 2
    assert "2 reviews, against a usual 1.0" in known.text and verdict(result, "zipper") == "too_few"
    assert replies.ids[0] == harm.ids[0] and "stop using" in replies.text
    assert result.tables["replies"].reply.notna().tolist() == [True] * 5


@pytest.mark.parametrize("zippers, wanted", [(60, "worse"), (1, "better"), (20, "steady")])
def test_a_known_problem_is_marked_where_the_numbers_allow(zippers, wanted):
    result = brief(rows("2026-06-01", 7, fine=180 - zippers, zipper=zippers, leak=20))
    assert (verdict(result, "zipper"), verdict(result, "leak")) == (wanted, "steady")


@pytest.mark.parametrize(
    "week, wanted",
    [({"fine": 8}, "too_few"), ({"fine": 80}, "fell"), ({"fine": 70, "zipper": 12}, "not_fallen")],
)
def test_a_fix_is_followed_up(week, wanted):
    def fixed(reviews):
        name = reviews.points["name"][reviews.points["name"].str.contains("zipper")].iloc[0]
        return reviews.codebook.mark_fixed(name, "2026-06-01")

    (fix,) = brief(rows("2026-06-01", 7, **week), fixed).tables["fixes"].itertuples()
    assert fix.verdict == wanted
    if wanted == "too_few":
        enough = brief(rows("2026-06-01", 7, fine=8 + fix.more_needed), fixed)
        assert enough.tables["fixes"].verdict.tolist() == ["fell"]


def test_a_project_without_dates_covers_its_latest_export(chinese):
    frame = chinese.frame.drop(columns="date")
    project = rk.Project("shop")
    project.add(frame[:1000])
    assert "没有更早" in repr(rk.report(project, template="weekly").findings)
    new = project.add(frame[990:1040]).new
    result = rk.report(project, template="weekly")
    assert len(result.data) == new and f"新增 {new} 条" in result.headline
    assert rk.open(result.save("week.json")).headline == result.headline

import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import reviewkit as rk
from reviewkit.cli import main
from reviewkit.reviews import project_files

FROZEN = Path(__file__).with_name("project-format-1")


def export(name, numbers, **changes):
    rows = {
        "review_id": [f"R{number:09}" for number in numbers],
        "text": [f"The lid leaks a little, cup {number}" for number in numbers],
        "rating": 2,
        "date": [f"2026-03-{number:02}" for number in numbers],
    }
    table = pd.DataFrame(rows | changes).dropna(axis=1, how="all")
    table.to_csv(name, index=False)
    return name


def snapshot(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_each_review_counts_once_and_adding_twice_changes_nothing():
    project = rk.Project("shop")
    assert project.add(export("a.csv", range(1, 6))).new == 5
    added = project.add(export("b.csv", range(4, 9)))
    assert (added.new, added.edited, added.total) == (3, 0, 8)
    before = snapshot("shop")
    assert project.add("b.csv").new == project.add(export("c.csv", [5, 6])).new == 0
    assert snapshot("shop") == before
    shutil.copytree("shop", "copy")
    frame = rk.load("copy").frame
    assert frame["id"].tolist() == list(range(8)) and frame["product"].isna().all()
    assert frame.date[frame.latest_export].dt.day.tolist() == [6, 7, 8]


@pytest.mark.parametrize("known_by", [{}, {"review_id": None, "author": ["Ann Lee", "Bo Yu"]}])
def test_an_edited_review_replaces_the_earlier_one(known_by):
    project = rk.Project("shop")
    project.add(export("export.csv", [1, 2], **known_by))
    texts = ["The lid leaks a little, cup 1", "They sent a new lid, and it is fine"]
    added = project.add(export("export.csv", [1, 2], text=texts, rating=[2, 5], **known_by))
    assert (added.new, added.edited) == (0, 1)
    assert rk.Project("shop").reviews.frame.text.tolist() == texts
    assert len(project.exports) == 2


def test_options_are_remembered_for_the_same_headers_only():
    def week(name, text, date):
        pd.DataFrame(
            {"q1": ["Where is my order, I have waited so long"], "q2": [text], "date": [date]}
        ).to_csv(name, index=False)
        return name

    project = rk.Project("shop")
    project.add(week("a.csv", "Lovely", "01/02/2026"), text="q2", dayfirst=True)
    rk.Project("shop").add(week("b.csv", "Awful", "03/02/2026"))
    project.add(export("other.csv", [9]))
    frame = project.reviews.frame
    assert frame.text[:2].tolist() == ["Lovely", "Awful"]
    assert frame.date.dt.month.tolist() == [2, 2, 3]


def test_a_failed_or_interrupted_add_loses_nothing(monkeypatch):
    project = rk.Project("shop")
    project.add(export("a.csv", [1, 2]))
    before = snapshot("shop")
    pd.DataFrame({"sku": [11, 12], "price": [3.5, 4]}).to_csv("prices.csv")
    with pytest.raises(rk.LoadError, match=r"prices\.csv"):
        project.add([export("b.csv", [3]), "prices.csv"])
    assert snapshot("shop") == before

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(project_files, "write", interrupt)
        project.add("b.csv")
    assert len(project.reviews) == len(rk.Project("shop").reviews) == 2
    assert project.add("b.csv").new == 1


def test_two_processes_adding_at_once_lose_nothing():
    script = "import sys, reviewkit as rk; [rk.Project('shop').add(name) for name in sys.argv[1:]]"
    names = [export(f"week-{number}.csv", [number]) for number in range(1, 9)]
    running = [subprocess.Popen([sys.executable, "-c", script, *names[own::2]]) for own in (0, 1)]
    assert [each.wait() for each in running] == [0, 0]
    assert len(rk.Project("shop").reviews) == 8


def test_two_notebooks_editing_the_codebook_keep_both_their_edits(english):
    first = rk.Project("shop")
    first.add(english.where(brand="Orvik"))
    second = rk.Project("shop")
    mine = rk.points(first).codebook.rename("c1", "Mine").add("Hinge", ["the hinge is loose"])
    theirs = rk.points(second).codebook.drop("c3").add("Glue", ["glue shows"])
    first.codebook = mine = mine.correct(first.reviews, 5, "Hinge")
    second.codebook = theirs.correct(second.reviews, 5, "Glue").merge("c1", "c2")
    first.codebook = mine.rename("c1", "Ours")
    reviews = rk.Project("shop").reviews
    assert reviews.points["name"]["c1"] == "Ours" and not {"c2", "c3"} & set(reviews.points.index)
    assert all(5 in reviews.where(point=name).counted.index for name in ("Hinge", "Glue"))


def test_a_codebook_from_elsewhere_keeps_the_one_it_replaces():
    project = rk.Project("shop")
    project.codebook = rk.Codebook().add("Old")
    rk.Project("shop").codebook = rk.Codebook().add("New")
    (kept,) = Path("shop/replaced").iterdir()
    assert rk.Codebook.open(kept).find("Old") and project.codebook.table["name"].tolist() == ["New"]


def test_every_agent_uses_what_the_project_holds(english):
    project = rk.Project("shop")
    project.add(english.where(until="2026-05"))
    project.aspects = project.reviews.aspects.add("case", "case")
    project.topics = rk.topics(project, k=4, labels={0: "Our topic"})
    project.products = {"Pebble": {"name": "Pebble Two"}}
    project.facts = {"Tarnwave": ["8 hours of playback"]}
    project.remedies = "a replacement"
    project.codebook = rk.points(project).codebook.rename("c1", "Our worst")
    project.add(english.where(since="2026-06"))

    assert "case" in set(rk.sentiment("shop").tables["mentions"].aspect)
    assert "Our topic" in set(rk.topics(project).tables["topics"].label)
    assert "Pebble Two" in set(project.reviews.products["name"])
    seller = rk.marketing(project, "Tarnwave").seller
    assert (list(seller.facts), list(seller.remedies)) == (
        ["8 hours of playback"],
        ["a replacement"],
    )
    assert not rk.marketing(project, "Orvik").seller.facts
    assert "Our worst" in rk.ask("What do buyers complain about?", project).text
    bench = rk.Workbench(project)
    assert bench.reviews.points["name"]["c1"] == "Our worst"
    assert main(["report", "shop", "--template", "weekly", "-o", "week.md"]) == 0
    assert f"{len(english.where(since='2026-06'))} new reviews" in Path("week.md").read_text(
        "utf-8"
    )
    assert english.frame.text[0] not in Path("shop/topics.json").read_text("utf-8")


def test_format_1_opens_whole():
    project = rk.Project(shutil.copytree(FROZEN, "shop"))
    reviews = project.reviews
    assert reviews.frame.date.dt.strftime("%m-%d").tolist() == ["02-01", "02-03", "02-09"]
    assert reviews.frame.latest_export.tolist() == [False, False, True]
    assert reviews.products["name"].tolist() == ["Dome 2"]
    assert (project.facts, project.remedies) == ({"Dome": ["Sleeps two"]}, ["a refund"])
    Path("shop/seller.yaml").write_text("format: 2")
    with pytest.raises(rk.LoadError, match="Upgrade"):
        _ = project.reviews


def test_the_brief_has_an_edit_and_a_second_shops_week_and_a_wrong_add_is_taken_back():
    project = rk.Project("shop")
    project.add(export("history.csv", [1, 2, 3]))
    project.add(export("week-2.csv", [12], text="It started smoking and melted the plug"))
    project.add(export("week-2-b.csv", [1, 11, 13], text=["It caught fire", "Fine", "Good"]))
    brief = rk.report(project, template="weekly")
    assert sorted(brief.data.date.dt.day) == [1, 11, 12, 13]
    assert sorted(brief.tables["harm"].date.dt.day) == [1, 12]
    project.remove("week-2-b.csv")
    assert len(project.reviews) == 4

import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import pytest
import yaml

from reviewkit.llm.prompts import load_prompt, read_prompt
from reviewkit.resources import ROOT, read_yaml

BUILT_IN = ROOT / "prompts" / "marketing.yaml"
UNRELATED = [
    b"",
    b"budget: 3000",
    b"- spring\n- autumn",
    b"name: marketing\nversion: 2\nrules: [no spam]",
    b"name: [unclosed",
    b"launch: 2024-13-45",
    b"\xff\x00\x80",
    BUILT_IN.read_bytes().replace(b"name: marketing", b"name: campaign"),
]


def write_prompt(place="marketing.yaml", without=None, changes=()):
    document = read_yaml(BUILT_IN) | dict(changes)
    document.pop(without, None)
    Path(place).parent.mkdir(exist_ok=True)
    Path(place).write_text(yaml.safe_dump(document, sort_keys=False))


@pytest.mark.parametrize("path", sorted(BUILT_IN.parent.glob("*.yaml")), ids=lambda path: path.stem)
def test_validation_changes_no_value(path):
    document = read_yaml(path)
    prompt = read_prompt(path)
    assert asdict(prompt) == document
    assert repr(prompt.temperature) == repr(document["temperature"])


@pytest.mark.parametrize("content", UNRELATED, ids=range(len(UNRELATED)))
@pytest.mark.parametrize("place", ["marketing.yaml", "prompts/marketing.yaml"])
def test_an_unrelated_file_is_ignored(place, content):
    Path("prompts").mkdir()
    Path(place).write_bytes(content)
    assert load_prompt("marketing") == read_prompt(BUILT_IN)


def test_an_unrelated_file_does_not_hide_the_analysts_prompt():
    Path("marketing.yaml").write_text("budget: 3000")
    write_prompt("prompts/marketing.yaml", changes={"version": 7})
    assert load_prompt("marketing").version == 7


@pytest.mark.parametrize(
    "without, changes, said",
    [
        ("temperature", {"temprature": 1}, "unknown key 'temprature'. The keys are: name, version"),
        (None, {5: "five"}, "unknown key 5"),
        ("task", {}, "lacks task"),
        (None, {"temperature": "warm"}, "'warm' in `temperature`.*number"),
        (None, {"rules": "Be kind."}, "`rules`.*list"),
        (None, {"format": 2}, "format 2; upgrade"),
        (None, {"output": {"required": ["enough"]}}, "`output` has to require data_copy"),
    ],
)
def test_a_mistake_in_a_real_prompt_is_named(without, changes, said):
    write_prompt(without=without, changes=changes)
    with pytest.raises(ValueError, match=f"^marketing.yaml.*{said}"):
        load_prompt("marketing")


@pytest.mark.parametrize(
    "content, said",
    [("budget: 3000", "unknown key 'budget'"), ("a: [", "not valid YAML"), ("", "lacks name")],
)
def test_a_file_given_by_path_is_always_checked(content, said):
    Path("mine.yaml").write_text(content)
    with pytest.raises(ValueError, match=f"^mine.yaml.*{said}"):
        load_prompt("marketing", "mine.yaml")


def test_loosely_written_files_open():
    write_prompt(without="format", changes={"version": 1.1, "rules": [{"Tone": "warm"}]})
    prompt = load_prompt("marketing")
    assert prompt.version == 1.1
    assert "warm" in prompt.render({})[0][1]


def test_pydantic_is_imported_only_when_a_prompt_is_read():
    code = "import sys, reviewkit as rk; rk.summary(['Fine']); sys.exit('pydantic' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_a_real_prompt_with_broken_yaml_is_reported():
    Path("marketing.yaml").write_text(BUILT_IN.read_text("utf-8") + "\nrules: [", "utf-8")
    with pytest.raises(ValueError, match="not valid YAML"):
        load_prompt("marketing")

import string

import pytest

from reviewkit.resources import DATA, read_yaml
from reviewkit.wording import percent


@pytest.mark.parametrize(
    "path", sorted((DATA / "wording").glob("*.yaml")), ids=lambda path: path.stem
)
def test_both_languages_state_the_same_figures(path):
    def figures(text):
        return {
            name
            for _, name, spec, _ in string.Formatter().parse(text)
            if name and spec not in ("", "^")
        }

    for key, entry in read_yaml(path).items():
        assert set(entry) == {"en", "zh"}, key
        if isinstance(entry["en"], list):
            assert len(entry["en"]) == len(entry["zh"]), key
            continue
        assert figures(entry["zh"]) <= {
            name for _, name, _, _ in string.Formatter().parse(entry["en"])
        }, key
        assert all(f"{{{name}" in entry["zh"] for name in figures(entry["en"])), key


def test_a_share_never_rounds_to_none_or_all():
    assert list(map(percent, [0, 0.0001, 0.043, 0.5, 0.997, 0.9999, 1])) == [
        "0%",
        "<0.1%",
        "4.3%",
        "50%",
        "99.7%",
        ">99.9%",
        "100%",
    ]

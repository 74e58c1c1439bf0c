"""Replace personal details in a text, by the patterns of `data/personal.yaml`."""

import re
from functools import cache

from reviewkit.resources import knowledge


@cache
def _patterns() -> list[tuple[re.Pattern[str], str]]:
    """Each pattern and its replacement, which keeps the words that announced the detail."""
    personal = knowledge("personal")
    patterns = []
    for entry in personal["details"]:
        cue = entry.get("after", "")
        if cue and entry.get("linked", True):
            cue = f"(?i:{cue}){personal['link']}"
        shape = f"(?:{'|'.join(entry['shapes'])})"
        for name, piece in reversed(personal["pieces"].items()):  # one may use an earlier one
            shape = shape.replace(f"<{name}>", piece)
        if entry.get("number"):
            shape = rf"(?<![\d.])(?<!\d-){shape}(?![-.]?\d)(?!{personal['unit']})"
        patterns.append((re.compile(f"(?P<cue>{cue}){shape}"), rf"\g<cue>[{entry['as']}]"))
    return patterns


@cache
def _harmless() -> re.Pattern[str]:
    return re.compile(f"((?i:{'|'.join(knowledge('personal')['harmless'])}))")


def mask(text: str) -> str:
    parts = _harmless().split(text)
    for pattern, replacement in _patterns():
        parts[::2] = [pattern.sub(replacement, part) for part in parts[::2]]
    return "".join(parts)

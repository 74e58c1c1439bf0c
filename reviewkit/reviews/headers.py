"""What a column's header says about it, by the table in `data/headers.yaml`."""

import re
from functools import cache

from reviewkit.resources import knowledge
from reviewkit.text.tokens import fold


def header_key(header: str) -> str:
    """`Review_Text`, `reviewText` and ` review text ` are one header."""
    return re.sub(r"[\W_]+", "", fold(header[:80]))


@cache
def _names() -> dict[str, tuple[str, int]]:
    roles = knowledge("headers")["roles"]
    return {
        name: (role, rank)
        for role, entry in roles.items()
        for rank, name in enumerate(entry["names"].split())
    }


def role_named(header: str) -> str | None:
    """The role that this exact header is listed under."""
    return _names().get(header_key(header), (None, 0))[0]


def known_headers(row: list[str]) -> int:
    """How many different listed headers a row holds."""
    return len({cell for cell in row if len(cell) < 60 and role_named(cell)})


def says(header: str, kind: str) -> bool:
    """Whether the header matches one of the patterns under `kinds`."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header[:80])  # helpfulVotes
    words = re.sub(r"[\W_]+", " ", fold(words)).strip()
    pattern = "|".join(knowledge("headers")["kinds"][kind])
    return bool(re.search(pattern, words))


def is_plain(header: str, role: str) -> bool:
    """Whether the header says no more than that it is the rating or the date."""
    if role_named(header) == role:
        return True
    if role == "rating" and says(header, "partial"):
        return False
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", re.sub(r"[(（].*|^.*\.", "", header[:80]))
    plain = knowledge("headers")["plain"][role]
    return all(re.fullmatch(f"(?:{plain})+", word) for word in re.findall(r"\w+", fold(words)))


def rank(header: str, role: str) -> int | None:
    """How strongly the header claims the role, lowest first; None if it does not."""
    listed_role, position = _names().get(header_key(header), (None, 0))
    if listed_role:
        return position if listed_role == role else None
    if says(header, "not_the_review") and role not in ("followup", "author"):
        return None
    if role in ("text", "title", "rating") and says(header, "personal"):
        return None
    bare = re.sub(r"[(（].*|^.*\.", "", header)  # 评分(1-5), reviews.rating
    entry = knowledge("headers")["roles"][role]
    if "strong" in entry and re.search(entry["strong"], header_key(bare)):
        return 1
    if role_named(bare) == role:
        return 100
    if "pattern" not in entry or not re.search(entry["pattern"], header_key(header)):
        return None
    return 150 if says(header, "overall") else 200

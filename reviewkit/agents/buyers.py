"""Groups of buyers, by what they say of themselves and of the purchase: see `data/buyers.yaml`."""

from dataclasses import dataclass

import pandas as pd
import pyarrow.compute as pc

from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews
from reviewkit.text.search import as_arrow, matches
from reviewkit.text.tokens import name_key

LISTS = ("who", "for_whom", "where", "occasion", "why")
_DENIED = r"\bnot\b|n't|不适合|不是|不能|没法"
_ENOUGH = 2  # reviews, for a name that is none of the set's brands


@dataclass(frozen=True)
class Group:
    """`clauses` has one for each review. `use` words it for copy, as "travel" does."""

    kind: str
    name: str
    clauses: pd.DataFrame
    use: str = ""


def _of_list(reviews: Reviews, kind: str) -> list[Group]:
    book = knowledge("buyers")[kind]
    chinese = reviews.language == "zh"
    clauses = reviews.clauses_matching("|".join(words for _, _, words, *_ in book["groups"]))
    clauses = clauses[~matches(clauses.text, _DENIED)]
    plain = clauses.text.str.replace(
        f"(?i){'|'.join(knowledge('buyers')['lookalikes'])}", "-", regex=True
    )
    groups = []
    for english, name, words, *use in book["groups"]:
        own = plain[matches(plain, words)]
        framed = "|".join(book["frames"]).replace("WORDS", f"(?:{words})")
        own = clauses.loc[own.index[matches(own, framed)]].drop_duplicates("id")
        if len(own):
            groups.append(
                Group(kind, name if chinese else english, own, use[0][chinese] if use else "")
            )
    return sorted(groups, key=lambda group: -len(group.clauses))


def groups_of(reviews: Reviews, kinds: tuple[str, ...] = LISTS) -> list[Group]:
    """List by list, the largest first."""
    return [group for kind in kinds for group in _of_list(reviews, kind)]


def returns(reviews: Reviews) -> list[Group]:
    """The complaints of those who say that they sent it back."""
    returned = reviews.clauses_matching(knowledge("buyers")["returned"])["id"]
    mentions = reviews.point_mentions
    mentions = mentions[(mentions.polarity == "negative") & mentions["id"].isin(returned)]
    counts = mentions.point.value_counts()
    groups = []
    for point in counts.index[counts > 0]:
        own = mentions[mentions.point == point]
        groups.append(
            Group("returns", reviews.points.name[point], own.assign(text=reviews.excerpts(own)))
        )
    return groups


def _brand(words: str, brands: dict[str, str]) -> str | None:
    """A brand of the set that the words start with, or else a proper name."""
    key = name_key(words)
    if known := next((brand for own, brand in brands.items() if own and key.startswith(own)), None):
        return known
    if words[0] < "一":
        return words.removesuffix("'s") if words not in ("Amazon", "I'm", "I've") else None
    import rjieba

    word, tag = rjieba.tag(words)[0]
    return str(word) if tag in ("nz", "nr", "nt") and len(word) > 1 else None


def switches(reviews: Reviews, direction: str) -> list[Group]:
    """The brands that buyers came "from" or went "to". Their own product's is neither."""
    patterns = knowledge("buyers")["switched"][direction]
    clauses = reviews.clauses_matching("|".join(patterns).replace("?P<name>", ""))
    found = [pc.extract_regex(as_arrow(clauses.text), pattern).flatten()[0] for pattern in patterns]
    words = pd.Series(pc.coalesce(*found).to_pylist(), clauses.index, "str").dropna()
    brands = {name_key(brand): brand for brand in reviews.brands}
    named = words.map({each: _brand(each, brands) for each in words.unique()}).dropna()
    clauses = clauses.loc[named.index].assign(name=named)
    clauses = clauses[clauses["name"] != clauses["id"].map(reviews.rows.brand)]
    clauses = clauses.drop_duplicates(["id", "name"])
    return [
        Group(f"switched_{direction}", name, clauses[clauses["name"] == name])
        for name, count in clauses["name"].value_counts().items()
        if count >= _ENOUGH or name in reviews.brands
    ]

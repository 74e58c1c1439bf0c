"""The brands, products and other labels that a question names, exactly or loosely."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches

import pandas as pd

from reviewkit.asking.columns import yes_and_no
from reviewkit.asking.sentence import TAKEN, Mention, Sentence, cue, is_filler, whole
from reviewkit.asking.subjects import aspect_called
from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews
from reviewkit.text.network import frequency_rank
from reviewkit.text.search import matches
from reviewkit.text.tokens import fold, name_key

_UNIT = re.compile(r"[一-鿿]|[^\W_一-鿿]+(?:['.][^\W_一-鿿]+)*|&")
_MOST_LABELS = 400  # in a column that is not the product's
_LONGEST = 30  # units of a name
_BEFORE_NAME = "中里比和与跟对那是在买说看了的有问给下算查得及或除把论夸骂较非外掉上下"
_RARE = 9000  # a word beyond the commonest so many may be a misspelling
_EVERYDAY = 3000  # the commonest so many words are no names
_READ = 25_000  # reviews, to see how a word is used
_OPENING = 8  # characters, within which a Chinese question names whom it is about
_SELDOM = 0.01
Label = tuple[str, str]  # a column and its value


def _units(text: str) -> list[str]:
    return [name_key(unit) for unit in _UNIT.findall(fold(text))]


def _stem(unit: str) -> str:
    return re.sub(r"(?<=[a-z]{2})(?:(?<=ss)es|(?<!s)s)$", "", unit)


def _key(units: list[str]) -> str:
    return _stem("".join(units))


@dataclass(frozen=True)
class Labels:
    exact: dict[str, list[Label]]  # by key
    titles: dict[Label, str]  # of products and variants: their stems, between spaces
    generic: frozenset[str]  # what the set calls all its products
    brand_of: dict[str, set[str]]


def _brand_keys(brand: str, titles: list[str]) -> set[str]:
    """Its own, its first word and initials, and what titles put beside it: 美的(Midea)."""
    units = _units(brand)
    keys = {_key(units), _key([unit for unit in units if unit != "and"])}
    if len(units) > 1 and brand[0] < "一":
        initials = "".join(unit if unit == "and" else unit[0] for unit in units)
        keys |= {
            key for key in (units[0], initials) if len(key) > 1 and frequency_rank(key) > _RARE
        }
        keys |= {_key([initials])} if "and" in units else set()
    for title in titles:
        beside = re.search(rf"{re.escape(brand)} ?[(（]([^()（）]{{2,12}})[)）]", title)
        keys |= {_key(_units(beside[1]))} if beside else set()
    return keys


def _spaced(text: str) -> str:
    return f" {' '.join(map(_stem, _units(text)))} "


def _generic(titles: list[str], kinds: pd.Series) -> frozenset[str]:
    """The product's type, and the words that end a good part of the titles, such as "ice cream"."""
    endings = pd.Series([" ".join(_units(title)[-size:]) for title in titles for size in (1, 2)])
    common = endings.value_counts().loc[lambda counts: counts >= max(5, 0.08 * len(titles))]
    words = [word for ending in common.index if ending.isascii() for word in ending.split()]
    words += [word for kind in kinds.dropna().mode() for word in kind.split()]
    return frozenset(map(_stem, words))


def _index(reviews: Reviews) -> Labels:
    frame = reviews.rows
    pairs = frame[["product", "brand"]].dropna().drop_duplicates()
    products = frame["product"].dropna().unique().tolist()
    exact: dict[str, list[Label]] = defaultdict(list)
    for brand in reviews.brands:
        for key in _brand_keys(brand, pairs["product"][pairs.brand == brand].tolist()):
            exact[key].append(("brand", brand))
    ignored = {*knowledge("asking")["not_offered"], "product", "brand"} - {"flag"}
    for column in frame.select_dtypes("str").columns.difference(list(ignored), sort=False):
        # Duplicates are in no count, so a question about them is for the summary.
        values = [each for each in frame[column].dropna().unique() if each != "duplicate"]
        are_labels = len(values) <= _MOST_LABELS and not yes_and_no(frame[column])
        for value in values if are_labels else ():
            exact[_key(_units(value))].append((column, value))
    generic = _generic(products, reviews.products["type"])
    for product in products:
        units = _units(product)
        bare = [unit for unit in units if _stem(unit) not in generic]
        for key in {_key(units), _key(bare), _key(_units(reviews.short_name(product, 200)))}:
            exact[key].append(("product", product))
    titles = {("product", product): _spaced(product) for product in products}
    if "file" in frame:  # a product's own file may spell its name more fully
        files = frame.groupby("file")["product"].agg(["first", "nunique"]).query("nunique == 1")
        for file, product in files["first"].dropna().items():
            titles["product", product] += _spaced(file.rpartition(".")[0])
    titles |= {("variant", name): _spaced(name) for name in frame.variant.dropna().unique()}
    return Labels(dict(exact), titles, generic, pairs.groupby("product").brand.agg(set).to_dict())


def labels_of(reviews: Reviews) -> Labels:
    whole = reviews.unfiltered
    return reviews.once(("labels", reviews.fingerprint), lambda: _index(whole))


def _runs(sentence: Sentence) -> Iterator[tuple[list[str], int, int]]:
    """Every stretch of unread words, the longest first."""
    units = list(_UNIT.finditer(sentence.rest))
    for size in range(min(len(units), _LONGEST), 0, -1):
        for first in range(len(units) - size + 1):
            run = units[first : first + size]
            start, end = run[0].start(), run[-1].end()
            if sentence.is_free(start, end):
                yield [name_key(unit[0].removesuffix("'s")) for unit in run], start, end


def _starts_word(text: str, start: int) -> bool:
    """False for 美的 in 完美的."""
    if start == 0 or not "一" <= text[start] <= "鿿" or text[start - 1] in _BEFORE_NAME:
        return True
    import rjieba

    return not rjieba.has_word(text[start - 1 : start + 1])


def _is_capital(sentence: Sentence, start: int) -> bool:
    return start > 0 and sentence.written[start].isupper()


def _is_ordinary(sentence: Sentence, label: str, start: int, end: int) -> bool:
    """ "At the bottom" and "runs short" do not name Bottoms and Shorts; "for tops" names Tops."""
    word = sentence.text[start:end]
    if not (word.isascii() and word.isalpha()) or _is_capital(sentence, start):
        return False
    as_written = word == fold(label)
    asking = re.fullmatch("|".join(map(cue, ("highest", "lowest", "trend"))), word)
    if not asking and as_written:
        return False
    lead = "before_label" if asking else "before_noun"
    placed = re.search(f"(?:^|{cue(lead)} )$", sentence.text[:start])
    placed = placed or re.match(f" {cue('after_label')}", sentence.text[end:])
    return not placed or bool(asking and not as_written)


def _meant(
    sentence: Sentence, found: list[Label], start: int, end: int, subject: int
) -> list[Label]:
    """Those of one column. Within the subject, an everyday word is no name."""
    columns = list(dict.fromkeys(column for column, _ in found))
    named = [column for column in columns if fold(column).split()[0] in sentence.text]
    column = (named or columns)[0] if "brand" not in columns else "brand"
    words = sentence.text[start:end]
    if column != "brand":
        if all(_is_ordinary(sentence, value, start, end) for _, value in found):
            return []
        introduced = re.search(
            r"(?:product|item|id|sku|style|#|商品|色号) ?#?$", sentence.text[:start]
        )
        if words.isdigit() and len(words) < 3 and not introduced:
            return []
        if (
            words.isascii()
            and all(map(is_filler, words.split()))
            and not _is_capital(sentence, start)
        ):
            return []
        everyday = (
            words.isascii() and not re.search(r"\d", words) and not _is_capital(sentence, start)
        )
        located = re.search(r"\b(?:in|for|among|of) (?:the )?$", sentence.text[:start])
        leading = not sentence.telling(subject, start)
        if start >= subject and everyday and not ((located or leading) and column != "product"):
            return []
    elif is_filler(words) and not _is_capital(sentence, start):
        return []
    return [label for label in found if label[0] == column]


def _of_brands(found: list[Label], brands: set[str], labels: Labels) -> list[Label]:
    return [
        (column, value)
        for column, value in found
        if column != "product" or not brands or brands & labels.brand_of.get(value, brands)
    ]


def read_exact(
    sentence: Sentence, labels: Labels, subject: int, columns: set[str] | None = None
) -> list[Mention]:
    """`subject` is where the question's subject starts."""
    mentions = []
    for units, start, end in _runs(sentence):
        found = labels.exact.get(_key(units), []) or labels.exact.get(_key([*units, "s"]), [])
        found = [label for label in found if columns is None or label[0] in columns]
        if (
            found
            and _starts_word(sentence.rest, start)
            and (meant := _meant(sentence, found, start, end, subject))
        ):
            sentence.take(start, end)
            mentions.append(Mention(meant[0][0], [value for _, value in meant], start, end))
    return mentions


def read_misspelt(sentence: Sentence, labels: Labels) -> list[Mention]:
    brands = {key: found[0][1] for key, found in labels.exact.items() if found[0][0] == "brand"}
    mentions = []
    for units, start, end in _runs(sentence):
        key = _key(units)
        strange = any(frequency_rank(unit) > _RARE for unit in units)
        known = key in labels.exact or (
            len(units) > 1 and _key(units[:-1]) in brands and frequency_rank(units[-1]) < _RARE
        )
        if len(units) <= 3 and len(key) >= 5 and key.isascii() and strange and not known:
            near = [
                name
                for name in get_close_matches(key, brands, 1, 0.78)
                if abs(len(name) - len(key)) <= 2 and name[0] == key[0]  # slips come later
            ]
            if near and not (is_filler(units[0]) or is_filler(units[-1])):
                sentence.take(start, end)
                mentions.append(Mention("brand", [brands[near[0]]], start, end))
    return mentions


def _holding(units: list[str], titles: dict[Label, str]) -> list[Label]:
    """The titles with these words: in a row, or else English ones in any order, or as part of a code."""
    stems = [_stem(unit) for unit in units]
    phrase = f" {' '.join(stems)} "
    found = [label for label, title in titles.items() if phrase in title]
    code = "".join(stems)
    if (
        (not found or code.isdigit())
        and code.isascii()
        and len(code) >= 3
        and re.search(r"\d", code)
    ):
        pattern = re.compile(rf"(?<!\d){code}(?!\d)" if code.isdigit() else code)
        found = [
            label
            for label, title in titles.items()
            if pattern.search(title if code.isdigit() else title.replace(" ", ""))
        ]
    if not found and len(units) > 1:
        parts = re.findall(r"(?:[一-鿿] ?)+|[^ 一-鿿]+", phrase)
        found = [
            label
            for label, title in titles.items()
            if all(f" {part.strip()} " in title for part in parts)
        ]
    return found


def _is_name(reviews: Reviews, words: str, products: list[str]) -> bool:
    """Whether hardly anyone says it but these products' buyers: 云佳 is a name, and 静音 is not."""
    rows = reviews.unfiltered.rows.iloc[:: len(reviews.unfiltered) // _READ + 1]
    saying = rows["product"][matches(rows.text, re.escape(words).replace("\\ ", " "))]
    own = rows["product"].isin(products).mean()
    return len(saying) <= 0.004 * len(rows) or (own < 0.5 and saying.isin(products).mean() > 0.7)


def _is_listed(sentence: Sentence, start: int, end: int) -> bool:
    """Beside a name that was read, as in "A and B"."""
    joiner = r"(?: and | or | vs\.? |[和与跟、])"
    before = re.search(f"{TAKEN}{joiner}$", sentence.rest[:start])
    return bool(before or re.match(joiner + TAKEN, sentence.rest[end:]))


def read_loose(
    sentence: Sentence, labels: Labels, reviews: Reviews, brands: set[str], subject: int
) -> list[Mention]:
    """Products and variants by a part of their names."""
    titles = {
        label: labels.titles[label] for label in _of_brands(list(labels.titles), brands, labels)
    }
    mentions = []
    for units, start, end in _runs(sentence):
        words = sentence.text[start:end]
        edges = (units[0], units[-1]) if words.isascii() else (words, words)
        if (
            len(units) > 8
            or len(words) < 2
            or any(map(is_filler, edges))
            or words[0] in "的和"
            or words[-1] in "的和"
        ):
            continue
        bare = [unit for unit in units if _stem(unit) not in labels.generic]
        if not bare or words in labels.generic or (words.isdigit() and len(words) < 3):
            continue
        if words[-1].isdigit() and re.match(cue("measure_word"), sentence.text[end:]):
            continue  # 15平 is a room, and no 1.5匹
        found = _holding(bare, titles)
        found = [label for label in found if label[0] == found[0][0]]
        values = [value for _, value in found]
        if not found or len(values) == sum(label[0] == found[0][0] for label in labels.titles) > 1:
            continue
        plainly = (
            re.search(r"\d", words)
            or _is_capital(sentence, start)
            or _is_listed(sentence, start, end)
        )
        lone = (
            words.isascii()
            and len(units) == 1
            and not sentence.after(end, cue("columns", "product"))
        )
        if start < subject and not lone and aspect_called(words, reviews):
            continue
        if (start < subject and not lone) or plainly or _is_name(reviews, words, values):
            sentence.take(start, end)
            mentions.append(Mention(found[0][0], values, start, end))
    return mentions


def _using(reviews: Reviews, pattern: str) -> pd.Series:
    texts = reviews.unfiltered.rows.text
    texts = texts.iloc[:: len(texts) // _READ + 1]
    return texts[matches(texts, pattern)]


def is_common(reviews: Reviews, word: str) -> bool:
    pattern = rf"\b{re.escape(word)}" if word.isascii() else word
    return len(_using(reviews, pattern)) >= _SELDOM * min(len(reviews.unfiltered), _READ)


def is_unknown_name(sentence: Sentence, reviews: Reviews, word: str, start: int) -> bool:
    """Whether a word looks like a brand's or a model's name."""
    if re.search(cue("used_in") + " $", sentence.text[:start]):
        return False  # "Does it work in Europe?"
    following = sentence.text[start + len(word) :].removeprefix("的").lstrip()
    before_kind = following.startswith(tuple(labels_of(reviews).generic))  # 松下空调
    if (
        before_kind
        and len(word) > 1
        and frequency_rank(word) > _EVERYDAY
        and not is_common(reviews, word)
    ):
        return True
    if not word.isascii():
        import rjieba

        tag = rjieba.tag(word)[0][1]
        proper = len(word) > 1 and tag in ("nr", "nz", "ns", "nt", "nrt", "nrfg")
        proper = proper and not following.startswith("了")  # 涂久了 is a verb
        before_aspect = any(aspect_called(following[:size], reviews) for size in (2, 3))
        if start == 0 and len(word) > 1 and before_aspect and _using(reviews, word).empty:
            return True  # 松下噪音大吗
        return proper and not is_common(reviews, word) and start < _OPENING
    in_chinese = word.isalpha() and re.match("[一-鿿]", sentence.text[start + len(word) :])
    if _is_capital(sentence, start) or in_chinese:
        shouting = sentence.written.isupper() or sentence.written.istitle()
        return not (shouting and sentence.written.isascii())
    using = _using(reviews, rf"\b{re.escape(word)}\b")
    if using.empty:
        placed = re.search(r"\b(?:of|for|about|vs|than|is|does|do|with) $", sentence.text[:start])
        rare = len(word) < 10 and frequency_rank(word) > _EVERYDAY
        return word.endswith("'s") or bool(placed and rare and not word.endswith(("ing", "ed")))
    return bool(using.str.contains(rf"[a-z] {re.escape(word.capitalize())}").mean() > 0.4)


def names_kind(question: str, reviews: Reviews) -> bool:
    """Whether it has the word for these products, such as 空调."""
    return any(
        re.search(whole(re.escape(word)), fold(question)) for word in labels_of(reviews).generic
    )


def is_label(words: str, reviews: Reviews) -> bool:
    return bool(words) and _key(_units(words)) in labels_of(reviews).exact

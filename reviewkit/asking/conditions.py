"""From the conditions that a question states to those of `where`."""

import math
import re
from dataclasses import replace
from typing import Any

from reviewkit.asking import names
from reviewkit.asking.columns import column_names, read_flags, read_ranges, read_stars
from reviewkit.asking.sentence import MAX_LENGTH, Mention, Sentence, cue
from reviewkit.asking.when import read_periods
from reviewkit.reviews.view import Reviews

PERIODS = ("date", "since", "until")
_BEFORE_EXCLUDED = r"the|all|any|a|an|from|in|for|by|of|reviews?|rated|give|get|given|have|it|the full|到|满|来自|掉|那些"
_LISTED = r"[ ,、/]*(?:and|or|nor|&|和|与|跟|及|或)? ?(?:the )?"


def _with_negations(sentence: Sentence, mentions: list[Mention]) -> list[Mention]:
    """ "Excluding A and B" holds for both, and so does A和B以外."""
    groups: list[list[Mention]] = []
    for mention in sorted(mentions, key=lambda mention: mention.start):
        last = groups[-1][-1] if groups else None
        between = sentence.text[last.end : mention.start] if last else ""
        if last and last.column == mention.column and re.fullmatch(_LISTED, between):
            groups[-1].append(mention)
        else:
            groups.append([mention])
    open_ended = ("since", "until")
    plain = [
        group
        for group in groups
        if not isinstance(group[0].value, dict) and group[0].column not in open_ended
    ]
    # First all that stands before: in A去掉B, it is B that goes.
    excluded = [
        each for each in plain if sentence.before(each[0].start, cue("excluding"), _BEFORE_EXCLUDED)
    ]
    excluded += [
        each for each in plain if re.search(f"{cue('all_but')}$", sentence.text[: each[0].start])
    ]
    excluded += [
        each for each in plain if sentence.after(each[-1].end, cue("excluded"), "的?评[论价]|地区")
    ]
    return [
        replace(mention, value={"not": mention.value}) if group in excluded else mention
        for group in groups
        for mention in group
    ]


def read_names(sentence: Sentence, reviews: Reviews, subject: int) -> list[Mention]:
    """The conditions that come before the question's own words: a name may hold any word."""
    labels = names.labels_of(reviews)
    frame = reviews.unfiltered.rows
    mentions = list(read_stars(sentence))
    for start, end in sentence.asides():  # "I present this week" says when the analyst works
        for match in sentence.find(cue("own_time"), end):
            if match.start() >= start:
                sentence.take(*match.span())
    mentions += read_periods(sentence, frame.date.max())
    mentions += read_flags(sentence, frame)
    mentions += read_ranges(sentence, frame, subject)
    mentions += names.read_misspelt(sentence, labels)
    mentions += names.read_exact(sentence, labels, subject)
    return mentions


def read_rest(
    sentence: Sentence, reviews: Reviews, found: list[Mention], subject: int
) -> list[Mention]:
    """All the conditions, now with parts of names and with what is excluded."""
    labels = names.labels_of(reviews)
    brands = {brand for each in found if each.column == "brand" for brand in each.value}
    for mention in [each for each in found if each.column == "product"]:
        beside = any(
            each.column == "brand" and 0 <= mention.start - each.end <= 3 for each in found
        )
        if beside and not any(brands & labels.brand_of.get(name, brands) for name in mention.value):
            sentence.give_back(mention.start, mention.end)  # another brand's product of that name
            found = [each for each in found if each is not mention]
    loose = names.read_loose(sentence, labels, reviews, brands, subject)
    for word, start, end in sentence.words():
        if word.removesuffix("s") in labels.generic:
            sentence.take(start, end)
    for column in {mention.column for mention in found + loose}:  # as in 广东省
        sentence.read(column_names(reviews.rows).get(column, "(?!)"), subject or MAX_LENGTH)
    mentions = _narrowed(sentence, [*found, *loose], labels)
    return _with_negations(sentence, _as_brands(mentions, labels))


def _as_brands(mentions: list[Mention], labels: names.Labels) -> list[Mention]:
    """Products listed beside another brand stand for their own, if they are all of it."""
    named = {brand for each in mentions if each.column == "brand" for brand in each.value}
    found = []
    for mention in mentions:
        owners = (
            {brand for product in mention.value for brand in labels.brand_of.get(product, ())}
            if mention.column == "product"
            else set()
        )
        whole = {product for product, own in labels.brand_of.items() if own & owners}
        if named and owners and not owners & named and whole == set(mention.value):
            mention = replace(mention, column="brand", value=sorted(owners))
        found.append(mention)
    return found


def _narrowed(sentence: Sentence, mentions: list[Mention], labels: names.Labels) -> list[Mention]:
    """Neighbours name one product together, as in 美的 1.5匹 风酷."""
    merged: list[Mention] = []
    for mention in sorted(mentions, key=lambda mention: mention.start):
        last = merged[-1] if merged else None
        beside = last and re.fullmatch(
            r"(?:'s)?[ 的那款个]*", sentence.text[last.end : mention.start]
        )
        if last and beside and mention.column == "product" and last.column in ("brand", "product"):
            wanted = set(last.value)
            kept = [
                product
                for product in mention.value
                if product in wanted or wanted & labels.brand_of.get(product, set())
            ]
            mention = replace(mention, value=kept or mention.value)
            if kept and last.column == "product":
                mention = replace(mention, start=merged.pop().start)
        merged.append(mention)
    return merged


def _joined(earlier: Any, later: Any) -> Any:
    """Two values of one column are alternatives; bounds and exclusions add up."""
    if not isinstance(earlier, dict) and not isinstance(later, dict):
        listed = [value if isinstance(value, list) else [value] for value in (earlier, later)]
        return list(dict.fromkeys(listed[0] + listed[1]))
    first, second = (each if isinstance(each, dict) else {"in": each} for each in (earlier, later))
    both = {
        key: _joined(first[key], second[key])
        for key in {"not", "in"} & first.keys() & second.keys()
    }
    return first | second | both


def as_where(mentions: list[Mention]) -> dict[str, Any]:
    where: dict[str, Any] = {}
    for mention in sorted(mentions, key=lambda mention: mention.start):
        known = mention.column in where and mention.column not in ("since", "until")
        where[mention.column] = (
            _joined(where[mention.column], mention.value) if known else mention.value
        )
    return {
        column: value[0] if isinstance(value, list) and len(value) == 1 else value
        for column, value in where.items()
    }


def clashing(mentions: list[Mention]) -> list[Mention]:
    """Conditions that one `where` cannot hold: two spans of time, "under 30 or over 60"."""
    where = as_where(mentions)
    for column in dict.fromkeys(each.column for each in mentions):
        own = [each for each in mentions if each.column == column]
        value = where[column]
        if column in ("since", "until"):
            clash = len({each.value for each in own}) > 1
        elif isinstance(value, dict):
            bounds: Any = {"over": -math.inf, "under": math.inf} | value
            clash = bounds.get("min", bounds["over"]) > bounds.get("max", bounds["under"])
        else:  # "March and April of 2019 and 2020"
            clash = column == "date" and len({len(each.value) for each in own}) > 1
        if clash:
            return own
    return []


def recommending(sentence: Sentence, mentions: list[Mention]) -> list[Mention]:
    pattern = re.compile(cue("recommend"))
    return [each for each in mentions if pattern.fullmatch(sentence.text, each.start, each.end)]


def counted_part(sentence: Sentence, mentions: list[Mention], share: int) -> list[Mention]:
    """Which conditions a share counts; the others are what it is a share of.

    `share` is where the question says "share" or 占.
    """
    text = sentence.text
    if verbs := recommending(sentence, mentions):
        return verbs
    possible = [each for each in mentions if each.column not in ("since", "until")]
    linking = r"\b(?:are|is|were|was|come|comes|came|belongs?|gave|give|gives|have|has|had|go|goes|account|accounts|makes? up)\b|是|来自"
    later = [
        match.start()
        for match in re.finditer(linking, text)
        if any(each.end <= match.start() for each in possible)
    ]
    within = [match.start() for match in re.finditer("[中里]", text)]
    within = [
        place for place in within if not any(each.start <= place < each.end for each in mentions)
    ]
    verb = re.search(f"(?:{cue('making_up')}|\\b(?:is|are|was|were)) $", text[:share])
    leading = [each for each in possible if each.start < share]
    if text[share] == "占" and any(each.start > share for each in possible):
        return leading
    if verb and (own := [each for each in leading if each.start >= sentence.segment(share)[0]]):
        return own
    if doer := re.search(rf"\b(?:do|does|did) .+ {cue('making_up')}", text):
        later.insert(0, doer.start())
    for place in [*later, *within]:
        following = [each for each in possible if each.start > place]
        if part := [each for each in following if each.column != "date"] or following:
            stars = [each for each in part if each.column == "rating"]
            return stars or part
    stars = [each for each in possible if each.column == "rating"]
    return stars or [each for each in possible if each.column != "date"] or possible

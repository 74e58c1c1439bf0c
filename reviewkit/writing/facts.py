"""Findings as numbered facts: what a model is sent, and all that it may rely on."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import pandas as pd

from reviewkit.content import Finding, Seller
from reviewkit.llm.calls import estimate_tokens
from reviewkit.resources import knowledge
from reviewkit.text.tokens import fold
from reviewkit.wording import shorten
from reviewkit.writing.contradiction import Witness

_QUOTED_FINDINGS = 5


@dataclass(frozen=True)
class Ground:
    """What a line is checked against."""

    findings: Sequence[Finding]
    data: pd.DataFrame = field(default_factory=pd.DataFrame)  # the reviews that may be quoted
    brands: Sequence[str] = ()
    seller: Seller | None = None  # for copy, whose product facts must all be the seller's
    witness: Witness | None = None  # for copy, which the reviews must not contradict

    @property
    def name(self) -> str:
        return (self.seller.name or "") if self.seller else ""

    @cached_property
    def seller_facts(self) -> Sequence[str]:
        """The shop's own titles are the seller's word too."""
        if not self.seller:
            return ()
        titles = self.data["product"].dropna().unique()[:50] if "product" in self.data else ()
        return [*self.seller.facts, *titles]

    def holds(self, words: str) -> bool:
        """Whether a review that may be quoted has these words."""
        columns = (self.data[name] for name in ("text", "title") if name in self.data)
        return any(column.str.contains(words, case=False, regex=False).any() for column in columns)

    def cited(self, cites: Sequence[str]) -> list[Finding] | None:
        """The findings behind ids such as F2; None if one does not exist."""
        numbered = {f"F{number}": finding for number, finding in enumerate(self.findings, 1)}
        if not cites or any(cite not in numbered for cite in cites):
            return None
        return [numbered[cite] for cite in cites]


def addresses_the_model(text: str) -> bool:
    return bool(re.search(knowledge("copy/claims")["instructions"], fold(text)))


def as_data(findings: Sequence[Finding], budget: int) -> list[dict[str, Any]]:
    """As many whole findings as fit in `budget` tokens, the first few with a quotation each."""
    sent: list[dict[str, Any]] = []
    for number, finding in enumerate(findings, 1):
        if addresses_the_model(finding.text):
            continue
        entry: dict[str, Any] = {"id": f"F{number}", "kind": finding.kind, "text": finding.text}
        safe = [
            quote.clause
            for quote in finding.quotes
            if quote.clause and not addresses_the_model(quote.before + quote.clause + quote.after)
        ]
        if safe and number <= _QUOTED_FINDINGS:
            entry["quote"] = shorten(safe[0], 120)
        budget -= estimate_tokens(json.dumps(entry, ensure_ascii=False))
        if budget < 0:
            break
        sent.append(entry)
    return sent

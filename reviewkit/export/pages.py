"""Exports for reading, which hold only the quotations that they show."""

import re
from collections.abc import Sequence

from reviewkit.content import Content, Finding
from reviewkit.render import html
from reviewkit.render.cells import readable_table

_FINDINGS = 40


def origin(result: Content) -> dict[str, str]:
    """What is needed to make the result again."""
    known = result.provenance

    def listed(key: str) -> str:
        return ", ".join(f"{name}={value}" for name, value in known.get(key, {}).items())

    facts = {
        "source": known.get("source"),
        "fingerprint": known.get("fingerprint"),
        "filters": ".".join(known.get("filters", ())),
        "aspects": known.get("aspects"),
        "options": listed("options"),
        "run": known.get("run"),
        "created": known.get("created"),
        "versions": listed("versions"),
    }
    return {key: str(value or "none") for key, value in facts.items()}


def footer(result: Content) -> str:
    return " · ".join(
        [
            result.say("notes.quotes_only"),
            *(f"{key}: {value}" for key, value in origin(result).items()),
        ]
    )


def as_html(result: Content) -> bytes:
    return html.page(
        f"{result.title} · {result.provenance.get('source', '')}",
        html.bundles(result),
        result.language,
        footer(result),
    ).encode()


def _plain(text: object) -> str:
    """Text that Markdown leaves alone: no tags, links, emphasis, formulas or table cells."""
    escaped = re.sub(
        r"([\\`*_\[\]|#!$~]|(?<=\w):(?=//)|(?<=www)\.|^[-+]|(?<=^\d)\.)",
        r"\\\1",
        " ".join(str(text).split()),
    )
    return escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _finding_list(findings: Sequence[Finding]) -> str:
    lines = []
    for finding in findings:
        lines.append(f"- {_plain(finding.text)}")
        for quote in finding.quotes[:2]:
            source = f"{_plain(quote.source)}, " if quote.source else ""
            lines.append(f"  - “{_plain(quote.clause or quote.after)}” ({source}\\#{quote.id})")
    return "\n".join(lines)


def _table(result: Content, name: str) -> list[str]:
    headers, rows, total = readable_table(result, name)
    if not rows:
        return []
    caption = result.say("notes.table", name=result.say.term(name), shown=len(rows), total=total)
    lines = [f"| {' | '.join(map(_plain, row))} |" for row in (headers, *rows)]
    lines.insert(1, "|---" * len(headers) + "|")
    return [_plain(caption), "\n".join(lines)]


def _markdown(result: Content, depth: int) -> list[str]:
    blocks = [
        f"{'#' * depth} {_plain(result.title)}",
        f"**{_plain(result.headline)}**",
        *(f"> {_plain(note)}" for note in result.notes),
        " · ".join(f"{_plain(label)}: {_plain(value)}" for label, value in result.key_figures),
        _plain(result.narrative),
    ]
    for label, findings in (result.groups or {"": result.findings[:_FINDINGS]}).items():
        if label:
            blocks.append(f"**{_plain(label)}**")
        blocks.append(_finding_list(findings))
    for name in result.shown:
        blocks += _table(result, name)
    blocks += [_plain(result.method), _plain(result.basis)]
    for section in result.sections:
        blocks += _markdown(section, depth + 1)
    return blocks


def as_markdown(result: Content) -> bytes:
    blocks = [*_markdown(result, 1), "---", _plain(footer(result))]
    return ("\n\n".join(filter(None, blocks)) + "\n").encode()

"""Exports for reading, which hold only the quotations that they show."""

import re

from reviewkit.render import html
from reviewkit.render.cells import readable_table
from reviewkit.result import Result

_FINDINGS = 40


def origin(result: Result) -> dict[str, str]:
    """What is needed to make the result again."""
    facts = {
        key: result.provenance.get(key)
        for key in ("source", "fingerprint", "filters", "options", "run", "created", "versions")
    }
    facts["filters"] = ".".join(facts["filters"] or ())
    for key in ("options", "versions"):
        facts[key] = ", ".join(f"{name}={value}" for name, value in (facts[key] or {}).items())
    return {key: str(value or "none") for key, value in facts.items()}


def footer(result: Result) -> str:
    return " · ".join(
        [
            result.say("notes.quotes_only"),
            *(f"{key}: {value}" for key, value in origin(result).items()),
        ]
    )


def as_html(result: Result) -> bytes:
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


def _markdown(result: Result, depth: int) -> list[str]:
    blocks = [
        f"{'#' * depth} {_plain(result.title)}",
        f"**{_plain(result.headline)}**",
        *(f"> {_plain(note)}" for note in result.notes),
    ]
    blocks += [
        " · ".join(f"{_plain(label)}: {_plain(value)}" for label, value in result.key_figures),
        _plain(result.narrative),
    ]
    for label, start, end in result.extras.get("groups") or [("", 0, _FINDINGS)]:
        lines = []
        for finding in result.findings[start:end]:
            lines.append(f"- {_plain(finding.text)}")
            lines += [
                f"  - “{_plain(quote.clause or quote.after)}” (\\#{quote.id})"
                for quote in finding.quotes[:2]
            ]
        blocks += [f"**{_plain(label)}**" * bool(label and lines), "\n".join(lines)]
    for name in result.shown:
        headers, rows, total = readable_table(result, name)
        if rows:
            lines = [f"| {' | '.join(map(_plain, row))} |" for row in (headers, *rows)]
            blocks += [
                _plain(
                    result.say(
                        "notes.table", name=result.say.term(name), shown=len(rows), total=total
                    )
                ),
                "\n".join([lines[0], "|---" * len(headers) + "|", *lines[1:]]),
            ]
    blocks += [_plain(result.method), _plain(result.basis)]
    return blocks + [
        block for section in result.sections for block in _markdown(section, depth + 1)
    ]


def as_markdown(result: Result) -> bytes:
    return (
        "\n\n".join(filter(None, [*_markdown(result, 1), "---", _plain(footer(result))])) + "\n"
    ).encode()

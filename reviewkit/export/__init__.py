"""Results as files."""

from pathlib import Path

from reviewkit.content import Content
from reviewkit.export import pages, spreadsheet, stored
from reviewkit.saving import write_atomically

FORMATS = {
    ".html": pages.as_html,
    ".xlsx": spreadsheet.as_excel,
    ".md": pages.as_markdown,
    ".json": stored.as_json,
}


def check_format(path: str | Path) -> str:
    if (suffix := Path(path).suffix.lower()) not in FORMATS:
        raise ValueError(f"Cannot save {str(path)!r}: the name has to end in {', '.join(FORMATS)}.")
    return suffix


def save(result: Content, path: str | Path) -> Path:
    return write_atomically(path, FORMATS[check_format(path)](result))

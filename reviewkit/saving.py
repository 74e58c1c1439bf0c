"""Write files so that a failure never leaves half of one, and no export is written over."""

import os
import shutil
from pathlib import Path
from uuid import uuid4

_sources: set[Path] = set()


def protect(path: Path) -> None:
    """Note that reviews were loaded from this file."""
    _sources.add(path.resolve())


def _is_source(target: Path) -> bool:
    return any(source.exists() and source.samefile(target) for source in list(_sources))


def write_atomically(path: str | Path, content: bytes) -> Path:
    """Write beside the target, then swap it in with the permissions that the target had."""
    named = Path(path).expanduser()
    target = named.resolve()
    if target.exists() and _is_source(target):
        raise ValueError(f"Reviews were loaded from {named}, so it is kept. Choose another name.")
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{uuid4().hex}.part")
    try:
        with draft.open("wb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(content)
        os.replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)
    return named

"""Where the data, prompts and notebooks that ship with reviewkit are."""

import os
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).parent
# A wheel holds these folders inside the package; a checkout holds them beside it.
ROOT = _PACKAGE if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
DATA = ROOT / "data"


def read_yaml(path: Path) -> Any:
    """Parse a YAML file without running anything in it."""
    return yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)


@cache
def knowledge(name: str) -> Any:
    """The parsed contents of `data/<name>.yaml`. Callers share it and must not change it."""
    return read_yaml(DATA / f"{name}.yaml")


def cache_folder() -> Path:
    """Where downloads and model replies are kept."""
    from platformdirs import user_cache_path

    return Path(os.environ.get("REVIEWKIT_CACHE") or user_cache_path("reviewkit"))

"""One file an agent: reviews in, result out. Importing a file registers its agent."""

from importlib import import_module

BUILT_IN = (
    "summary",
    "sentiment",
    "topics",
    "competitor",
    "drivers",
    "alerts",
    "needs",
    "marketing",
)


def register_built_in() -> None:
    for name in BUILT_IN:
        import_module(f"{__name__}.{name}")

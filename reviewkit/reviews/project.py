"""`rk.Project`: a folder that keeps the exports and all that was taught."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pandas as pd
from filelock import FileLock

from reviewkit.content import Content
from reviewkit.errors import LoadError, NeedsInput
from reviewkit.export import save
from reviewkit.reviews import project_files as stored
from reviewkit.reviews.codebook import Codebook, as_codebook
from reviewkit.reviews.codebook_merge import merged
from reviewkit.reviews.products import COLUMNS, edits_by_title
from reviewkit.reviews.project_exports import Added, add_exports
from reviewkit.reviews.source import Kept
from reviewkit.reviews.view import Reviews
from reviewkit.saving import write_atomically
from reviewkit.text import taxonomy

_TOPIC_TABLES = ("topics", "weights", "coherence")
_WAIT = 600  # seconds, for another notebook to finish writing


def _listed(items: str | Iterable[str]) -> list[str]:
    return [items] if isinstance(items, str) else list(map(str, items))


@dataclass
class _Held:
    """What was last read, so that only a change is read again."""

    exports: tuple[Any, ...] = ()
    plain: Reviews | None = None
    choices: tuple[Any, ...] = ()
    reviews: Reviews | None = None
    given: Codebook | None = None  # the codebook that was last assigned


class Project:
    """A folder, made if absent, with every export and all that was taught. It can be kept in git.

    Add exports with `add`, and analyse `reviews`. Assigning to `codebook`, `aspects`, `topics`,
    `products`, `facts` or `remedies` stores them at once.

    Examples
    --------
    >>> import reviewkit as rk
    >>> project = rk.Project("shop")
    >>> project.add(rk.load("sample-en").where(until="2025").frame).total < 5000
    True
    >>> project.add(rk.load("sample-en").frame).total
    5000
    >>> project.codebook = rk.points(project).codebook.rename("c1", "Our top problem")
    >>> rk.Project("shop").reviews.points["name"]["c1"]
    'Our top problem'
    """

    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder).expanduser().resolve()
        if self.folder.is_file():
            raise LoadError(f"{folder} is a file. Name a folder, and then add the file to it.")
        self._held = _Held()
        if not is_project(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            with self._lock():
                if not is_project(self.folder):
                    stored.write(self.folder / stored.INDEX, {"exports": []})
                if not (self.folder / ".gitignore").exists():
                    write_atomically(self.folder / ".gitignore", b".lock\n")

    def __repr__(self) -> str:
        return f"Project({self.folder.name!r}, {len(self.exports)} exports)"

    def _lock(self) -> FileLock:
        return FileLock(self.folder / ".lock", timeout=_WAIT)

    def _read(self, name: str) -> dict[str, Any]:
        return stored.read(self.folder / name)

    def _update(self, name: str, **changes: Any) -> None:
        with self._lock():
            stored.write(self.folder / name, self._read(name) | changes)

    # Exports

    @property
    def exports(self) -> pd.DataFrame:
        """Each stored `file`, the day it was `added`, and its `options`."""
        listed = self._read(stored.INDEX).get("exports", [])
        return pd.DataFrame(listed, columns=["file", "added", "options"])

    def add(self, source: Any, **options: Any) -> Added:
        """Copy in a file, a folder, a glob, a list or a DataFrame, and say how many were new.

        It takes `rk.load`'s options, and uses them again for later files with the same headers.
        If a file cannot be read, nothing changes.
        """
        aspects = options.pop("aspects", None)
        aspects = aspects and taxonomy.resolve(aspects)
        codebook = options.pop("codebook", None)
        codebook = codebook and as_codebook(codebook)
        with self._lock():
            added, reviews = add_exports(self.folder, source, options)
            if reviews is not None:
                self._held.exports = stored.stamp(self.folder / stored.INDEX)
                self._held.plain = reviews
        if aspects:
            self.aspects = aspects
        if codebook:
            self.codebook = codebook
        return added

    def remove(self, file: str) -> None:
        """Stop reading an export that was added by mistake. Its copy stays in `exports/`."""
        with self._lock():
            index = self._read(stored.INDEX)
            listed = [each["file"] for each in index["exports"]]
            found = [name for name in listed if file in (name, Path(name).name)]
            if len(found) != 1:
                raise ValueError(f"{file!r} is not just one of the exports: {', '.join(listed)}.")
            index["exports"].pop(listed.index(found[0]))
            stored.write(self.folder / stored.INDEX, index)

    def _plain(self) -> Reviews:
        held = self._held
        exports = stored.stamp(self.folder / stored.INDEX)
        if held.plain is None or exports != held.exports:
            index = self._read(stored.INDEX)
            if not index.get("exports"):
                raise NeedsInput(f"{self.folder.name} has no reviews yet. Use project.add(file).")
            tables = [
                each for own in index["exports"] for each in stored.tables_of(self.folder, own)
            ]
            held.plain = stored.history(tables, self.folder.name, index)
            held.exports = exports
        return held.plain

    @property
    def reviews(self) -> Reviews:
        """Every export, each review once, with all that was taught."""
        held = self._held
        plain = self._plain()
        choices = held.exports + stored.stamp(
            *map(self.folder.joinpath, ("aspects.yaml", "products.yaml"))
        )
        if held.reviews is None or choices != held.choices:
            products = self.products
            known = products.keys() & set(plain.products.index) if products else ()
            reviews = (
                plain.with_products({title: products[title] for title in known}) if known else plain
            )
            aspects = self.aspects
            held.reviews = reviews.with_aspects(aspects) if aspects else reviews
            held.choices = choices
        codebook = self.codebook
        source = held.reviews.with_codebook(codebook)._source
        kept = Kept(self.topics, self.facts, self.remedies)
        held.reviews = replace(held.reviews, _source=replace(source, codebook=codebook, kept=kept))
        return held.reviews

    # What was taught

    def _stored_codebook(self) -> Codebook:
        path = self.folder / "codebook.yaml"
        return Codebook.open(path) if path.exists() else Codebook()

    @property
    def codebook(self) -> Codebook:
        """Assigning an edited one keeps what a colleague has stored meanwhile."""
        codebook = self._stored_codebook()
        return replace(codebook, origin=codebook)

    @codebook.setter
    def codebook(self, codebook: Codebook | str | Path) -> None:
        mine = as_codebook(codebook)
        given = self._held.given
        with self._lock():
            theirs = self._stored_codebook()
            # Further edits of what was last assigned start from that.
            base = given if given and given.origin is mine.origin else mine.origin
            if mine.origin is None and theirs not in (Codebook(), mine, given):
                theirs.save(
                    self.folder / f"replaced/codebook-{pd.Timestamp.now():%Y%m%d-%H%M%S-%f}.yaml"
                )
            joined = merged(base, mine, theirs) if base and mine.origin else mine
            joined.save(self.folder / "codebook.yaml")
        self._held.given = mine

    @property
    def aspects(self) -> taxonomy.Taxonomy | None:
        """Your own aspects, if you have assigned any."""
        path = self.folder / "aspects.yaml"
        return taxonomy.resolve(path) if path.exists() else None

    @aspects.setter
    def aspects(self, aspects: taxonomy.Taxonomy | str | Path | Iterable[str]) -> None:
        taxonomy.resolve(aspects).save(self.folder / "aspects.yaml")

    @property
    def topics(self) -> Path | None:
        """Assign a result of `rk.topics`, and later runs keep its topics and their names."""
        path = self.folder / "topics.json"
        return path if path.exists() else None

    @topics.setter
    def topics(self, result: Content) -> None:
        if getattr(result, "agent", "") != "topics" or result.tables["weights"].empty:
            raise ValueError("project.topics takes a result of rk.topics that has topics.")
        tables = {name: result.tables[name] for name in _TOPIC_TABLES}
        model = replace(
            result, findings=(), charts={}, tables=tables, data=result.data.head(0), steps=()
        )
        save(model, self.folder / "topics.json")

    @property
    def products(self) -> dict[str, dict[str, Any]]:
        """Corrections by title. Assign more as `reviews.with_products` takes them."""
        return dict(self._read("products.yaml").get("products", {}))

    @products.setter
    def products(self, given: pd.DataFrame | Mapping[str, Mapping[str, Any]]) -> None:
        table = self.reviews.products
        edits = edits_by_title(table, given).filter(COLUMNS)
        with self._lock():
            products = self.products
            for title, row in edits.to_dict("index").items():
                old = table.loc[title]
                changes = {
                    key: new for key, new in row.items() if pd.notna(new) and new != old[key]
                }
                same = [each for each in products if products[each].get("name") == old["name"]]
                for each in (title, *same) if changes else ():  # merged products stay one
                    products[each] = products.get(each, {}) | changes
            stored.write(self.folder / "products.yaml", {"products": products})

    @property
    def facts(self) -> dict[str, list[str]]:
        """The seller's facts, by brand or product. Assign a list, or {name: list} to set those."""
        facts = self._read("seller.yaml").get("facts") or {}
        return {str(name): _listed(own) for name, own in facts.items()}

    @facts.setter
    def facts(self, facts: str | Sequence[str] | Mapping[str, str | Sequence[str]]) -> None:
        named = facts if isinstance(facts, Mapping) else {"": facts}
        with self._lock():
            joined = self.facts | {name: _listed(own) for name, own in named.items()}
            stored.write(self.folder / "seller.yaml", self._read("seller.yaml") | {"facts": joined})

    @property
    def remedies(self) -> list[str]:
        """What a reply may offer."""
        return _listed(self._read("seller.yaml").get("remedies") or ())

    @remedies.setter
    def remedies(self, remedies: str | Sequence[str]) -> None:
        self._update("seller.yaml", remedies=_listed(remedies))


def is_project(source: Any) -> bool:
    if isinstance(source, str | Path):
        return os.path.isfile(Path(source).expanduser() / stored.INDEX)
    return isinstance(source, Project)

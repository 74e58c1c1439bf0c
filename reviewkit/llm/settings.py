"""Which model is in use. None is, until the analyst chooses one."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address
from typing import Any, TypedDict, Unpack
from urllib.parse import SplitResult, urlsplit

from reviewkit.resources import knowledge
from reviewkit.wording import Wording


@dataclass(frozen=True)
class Model:
    """The three `max_` figures are a hard budget for each run."""

    name: str
    provider: str
    base_url: str = field(repr=False)
    api_key: str = field(repr=False)
    small: str
    timeout: float
    max_calls: int
    max_tokens: int
    max_seconds: float

    @property
    def traits(self) -> dict[str, Any]:
        return dict(knowledge("providers")[self.provider])


_chosen: list[Model | None] = []
_keys: set[str] = set()


def _mistake(key: str) -> ValueError:
    """In both languages, as there are no reviews yet to choose one by."""
    return ValueError(" ".join(Wording(language)(f"model.{key}") for language in ("en", "zh")))


def _checked(base_url: str) -> SplitResult:
    """The address in parts. The error does not repeat it, since it may hold a key."""
    with suppress(ValueError):
        address = urlsplit(base_url)
        host = (address.hostname or "").encode("idna").decode()
        named = re.fullmatch(r"[\w.-]*[a-z][\w.-]*", host) or ip_address(host)
        in_one_piece = base_url.isprintable() and " " not in base_url
        if address.scheme in ("http", "https") and named and in_one_piece and address.port != 0:
            return address
    raise _mistake("bad_address")


def _provider_at(base_url: str | None) -> str:
    """A provider's own address gets that provider's handling."""
    if not base_url:
        raise ValueError(
            f"Say where the model is, with base_url= or provider=: {', '.join(knowledge('providers'))}."
        )
    address = _checked(base_url)
    for name, traits in knowledge("providers").items():
        is_home = address.netloc == urlsplit(traits.get("address", "")).netloc
        if is_home or (address.hostname or "").endswith(tuple(traits.get("hosts", ()))):
            return str(name)
    return "azure" if "api-version=" in address.query else "compatible"


def _model(
    name: str,
    provider: str | None = None,
    base_url: str | None = None,
    api_key: str | None = None,
    small: str | None = None,
    timeout: float | None = None,
    max_calls: int = 40,
    max_tokens: int = 120_000,
    max_seconds: float = 600,
) -> Model:
    providers = knowledge("providers")
    base_url = (base_url or "").strip()
    provider = (provider or _provider_at(base_url)).lower().replace("llamacpp", "llama.cpp")
    if provider not in providers:
        raise ValueError(f"provider={provider!r} is not one of: {', '.join(providers)}.")
    traits = providers[provider]
    base_url = (base_url or traits.get("address", "")).rstrip("/")
    _checked(base_url)
    api_key = (api_key or os.environ.get("REVIEWKIT_API_KEY", "")).strip()
    if traits.get("needs_key") and not api_key and base_url == traits["address"]:
        raise ValueError(
            f"{provider} needs a key. Set REVIEWKIT_API_KEY, or pass api_key=getpass.getpass()."
        )
    if not (api_key.isascii() and api_key.isprintable()):
        raise _mistake("bad_key")
    _keys.add(api_key)
    return Model(
        name=name,
        provider=provider,
        base_url=base_url,
        api_key=api_key,
        small=small or name,
        timeout=timeout or traits.get("timeout", 60),
        max_calls=max_calls,
        max_tokens=max_tokens,
        max_seconds=max_seconds,
    )


class Settings(TypedDict, total=False):
    base_url: str | None
    api_key: str | None
    small: str | None
    timeout: float | None
    max_calls: int
    max_tokens: int
    max_seconds: float


def use_model(name: str | None, provider: str | None = None, **settings: Unpack[Settings]) -> None:
    """Let a language model word the results. Findings and a few quotations are sent to it.

    Parameters
    ----------
    name
        The model's name at its provider. None turns it off.
    provider
        Such as "ollama", "openai", "anthropic", "gemini", "azure", "deepseek", "qwen", "moonshot"
        or "zhipu". A `base_url` may stand in for it.
    **settings
        `base_url`; `api_key`, by default from REVIEWKIT_API_KEY; `small`, a cheaper model for
        light work; `timeout` in seconds for a call; and the budget of each run: `max_calls`,
        `max_tokens` and `max_seconds`.

    Examples
    --------
    >>> import reviewkit as rk
    >>> rk.use_model("qwen3", provider="ollama", max_calls=10)
    >>> rk.use_model(None)
    """
    _chosen[:] = [None if name is None else _model(name, provider, **settings)]


def active() -> Model | None:
    """The analyst's choice, made in code or with REVIEWKIT_MODEL."""
    if _chosen:
        return _chosen[0]
    name = os.environ.get("REVIEWKIT_MODEL")
    if not name:
        return None
    return _model(
        name,
        provider=os.environ.get("REVIEWKIT_PROVIDER"),
        base_url=os.environ.get("REVIEWKIT_BASE_URL"),
        small=os.environ.get("REVIEWKIT_SMALL_MODEL"),
    )


def without_keys(text: str) -> str:
    """The text with every key that this process has seen removed."""
    for key in {*_keys, os.environ.get("REVIEWKIT_API_KEY", "")}:
        if len(key) >= 8:  # a shorter one could be an ordinary word
            text = text.replace(key, "[key]")
    return text

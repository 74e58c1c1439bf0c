"""The connection to one model, and the settings that it accepts."""

import ipaddress
import threading
from dataclasses import dataclass
from functools import cache, partial
from typing import Any
from urllib.parse import parse_qsl, urlsplit
from urllib.request import getproxies

import httpx2
from openai import AsyncOpenAI
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.models.zai import ZaiModel
from pydantic_ai.providers import infer_provider_class
from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

from reviewkit.llm.faults import Fault
from reviewkit.llm.prompts import Prompt
from reviewkit.llm.settings import Model

_HEADERS = {"host", "accept", "accept-encoding", "content-type", "content-length", "user-agent"}
_NO_TEMPERATURE = ("openai_supports_reasoning", "anthropic_disallows_sampling_settings")
# The cap changes its name only on the server's word, as an ignored cap is no cap.
_COMPLAINTS = {"temperature": "temperature", "max_tokens": "max_completion_tokens"}
_connecting = threading.Lock()


@dataclass
class Connection:
    """`thinks` and `refused` grow with what the server shows, since a name may tell nothing."""

    chat: OpenAIChatModel
    traits: dict[str, Any]
    thinks: bool
    refused: set[str]

    def settings(self, prompt: Prompt, room: int) -> Any:
        """`room` is the tokens allowed for thinking, on top of the prompt's own."""
        offered = self.traits.get("extra", {})
        extra = {key: value for key, value in offered.items() if key not in self.refused}
        if extra != offered and self.traits["output"] == "object":
            extra["response_format"] = {"type": "text"}  # JSON mode needs thinking off
        settings: dict[str, Any] = {"extra_body": extra}
        cap = prompt.max_tokens + room
        if self.thinks and "thinking_cap" in self.traits:
            extra[self.traits["thinking_cap"]] = max(room, 1)
            cap = prompt.max_tokens
        if "max_tokens" in self.refused:
            extra["max_completion_tokens"] = cap
        else:
            settings["max_tokens"] = cap
        if "temperature" not in self.refused:
            settings["temperature"] = prompt.temperature
        if (effort := self.traits.get("effort", False)) is not None:
            settings["thinking"] = effort
        return settings

    def learn(self, complaint: str, sent: Any) -> bool:
        """Stop sending the settings that a rejection names. False if it names none."""
        switches = {key for key in self.traits.get("extra", ()) if key in complaint}
        named = switches & set(sent["extra_body"])
        self.thinks = self.thinks or bool(named)
        for setting, word in _COMPLAINTS.items():
            if setting in sent and word in complaint:
                named.add(setting)
        self.refused |= named
        return bool(named)


def is_local(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


async def _keep_headers(allowed: set[str], request: httpx2.Request) -> None:
    """The SDK adds headers from the environment, which may hold another service's key."""
    for name in set(request.headers) - allowed:
        del request.headers[name]


async def _refuse_pages(response: httpx2.Response) -> None:
    """The SDK would read a web page as a stream that broke off, and a redirect as nothing."""
    is_page = response.is_success and "html" in response.headers.get("content-type", "")
    if response.is_redirect or (is_page and (await response.aread()).lstrip().startswith(b"<")):
        raise Fault("not_a_model")


def _http_client(host: str, key_header: str) -> httpx2.AsyncClient:
    keep = partial(_keep_headers, {*_HEADERS, key_header.lower()})
    # A client with a transport of its own passes over the environment's proxies.
    transport = httpx2.AsyncHTTPTransport() if is_local(host) else None
    hooks: Any = {"request": [keep], "response": [_refuse_pages]}
    try:
        return httpx2.AsyncClient(transport=transport, event_hooks=hooks)
    except (ImportError, ValueError, httpx2.InvalidURL):
        raise Fault("proxy") from None


def _client(model: Model, name: str) -> AsyncOpenAI:
    address = urlsplit(model.base_url)
    query = dict(parse_qsl(address.query))
    path = address.path.rstrip("/").removesuffix("/chat/completions")
    if model.provider == "azure" and path in ("", "/openai"):
        path = f"/openai/deployments/{name}" if "api-version" in query else "/openai/v1"
    key = model.api_key or "none"
    header = model.traits.get("key_header", "Authorization")
    # Whatever is left out here, the SDK looks for in the environment.
    return AsyncOpenAI(
        api_key=key,
        admin_api_key="",
        webhook_secret="",
        organization="",
        project="",
        base_url=f"{address.scheme}://{address.netloc}{path}",
        default_query=query,
        default_headers={header: f"Bearer {key}" if header == "Authorization" else key},
        http_client=_http_client(address.hostname or "", header),
        max_retries=0,
        timeout=None,
    )


def _profile(traits: dict[str, Any], name: str) -> Any:
    """What pydantic-ai knows of the model. Its providers would read keys if they were built."""
    if "profile" in traits:
        known: Any = infer_provider_class(traits["profile"]).model_profile(name) or {}
    else:
        vendor = f"{traits['family']}/" if "family" in traits else ""
        known = OpenAICompatibleProvider.model_profile(vendor + name)
    new_cap = "cap" in traits or known.get("openai_supports_reasoning", False)
    return {
        "openai_chat_supports_max_completion_tokens": new_cap,
        **known,
        "supports_json_schema_output": traits["output"] == "schema",
        "supports_json_object_output": traits["output"] != "text",
        "openai_chat_streaming_requires_finish_reason": True,
        "openai_chat_completion_tokens_omit_reasoning": True,  # Gemini has them only in the total
    }


@cache
def _connection(model: Model, name: str, proxies: str) -> Connection:
    traits = model.traits
    profile = _profile(traits, name)
    vendor = traits.get("profile", model.provider)
    provider = OpenAICompatibleProvider(vendor, openai_client=_client(model, name), profile=profile)
    chat = (ZaiModel if vendor == "zai" else OpenAIChatModel)(name, provider=provider)
    refused = set(traits.get("refuses", ()))
    if any(map(profile.get, _NO_TEMPERATURE)):
        refused.add("temperature")
    thinks = traits.get("thinks") or profile.get("thinking_always_enabled", False)
    return Connection(chat, traits, thinks, refused)


def connect(model: Model, name: str) -> Connection:
    """Kept for as long as the model and the environment's proxies stay the same."""
    with _connecting:
        return _connection(model, name, str(getproxies()))

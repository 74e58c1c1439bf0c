"""What an error from a model's server means for the analyst."""

from collections.abc import Iterator

from httpx2 import ConnectError, ConnectTimeout, ProxyError
from pydantic_ai import exceptions as errors

_BY_CODE = {
    "arrearage": "balance",
    "content_filter": "filtered",
    "content_policy_violation": "filtered",
    "data_inspection_failed": "filtered",
    "datainspectionfailed": "filtered",
    "1301": "filtered",  # Zhipu
    "unsupported_country_region_territory": "region",
}
_BY_STATUS = {403: "forbidden", 407: "proxy"}
_BY_CLASS: dict[type, str] = {
    errors.ModelQuotaExceededError: "balance",
    errors.ModelRateLimitError: "rate_limit",
    errors.ModelAuthenticationError: "key",
    errors.ModelNotFoundError: "unknown_model",
    errors.ModelEmptyResponseError: "empty",
    errors.ModelInvalidResponseError: "not_a_model",
    errors.ModelRequestRejectedError: "rejected",
    errors.ModelTimeoutError: "timeout",
    errors.ModelServerError: "server",
    errors.ModelUnavailableError: "server",
    errors.ModelHTTPError: "rejected",
}
_BY_CAUSE: dict[type, str] = {
    ProxyError: "proxy",
    ConnectError: "unreachable",
    ConnectTimeout: "unreachable",
}


class Fault(errors.ModelAPIError):
    """The model gave no answer. `kind` is a key of `data/wording/model.yaml`.

    The server's own words are left behind: they can hold the key.
    """

    def __init__(self, kind: str, retry_after: float | None = None) -> None:
        super().__init__("", kind, retry_after=retry_after)
        self.kind = kind


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    """Each library on the way wraps the network's error in one of its own."""
    while error is not None:
        yield error
        error = error.__cause__


def _meanings(error: Exception, phrases: dict[str, str]) -> Iterator[str | None]:
    """What the error may mean, the most telling sign first."""
    status = getattr(error, "status_code", 0)
    body = str(getattr(error, "body", ""))
    for cause in _causes(error):
        yield cause.kind if isinstance(cause, Fault) else _BY_CAUSE.get(type(cause))
    if status in (400, 429):
        yield from (kind for words, kind in phrases.items() if words in body)
    if isinstance(error, errors.ModelAPIError):
        yield _BY_CODE.get(str(error.provider_error_code).lower())
        yield _BY_CODE.get(str(error.provider_error_type).lower())
    if isinstance(error, errors.ModelInvalidResponseError) and "'choices': None" in body:
        yield "empty"
    if status in (400, 404, 405) and body.lstrip().startswith("<"):
        yield "not_a_model"
    if not isinstance(error, errors.ModelQuotaExceededError):
        yield _BY_STATUS.get(status)
    yield from (kind for known, kind in _BY_CLASS.items() if isinstance(error, known))


def fault_of(error: Exception, phrases: dict[str, str]) -> Fault:
    """`phrases` are the provider's own ways of saying things, from `data/providers.yaml`."""
    kind = next(filter(None, _meanings(error, phrases)), "dropped")
    return Fault(kind, getattr(error, "retry_after", None))

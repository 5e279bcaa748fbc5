"""Calling a platform: our keys, its tokens, and the rule that nobody else is ever called."""

import time
from collections.abc import Collection
from typing import Any
from urllib.parse import urljoin

import requests
from pylti1p3.dynamic_registration import generate_key_pair
from pylti1p3.exception import LtiException, LtiServiceException
from pylti1p3.registration import Registration
from pylti1p3.service_connector import ServiceConnector

from grader.text import printable
from grader.web.models import Platform, SigningKey
from grader.web.models.platforms import origin_of

TIMEOUT_SECONDS = 10
MAX_REQUESTS_FOR_A_LIST = 500
# What a platform can cause by being down, or by answering with something else than it should.
FAILURES = (
    LtiException,
    requests.RequestException,
    LookupError,
    ValueError,
    TypeError,
    AttributeError,
)

_tokens: dict[tuple[str, str, str], tuple[str, float]] = {}  # each with when it runs out


def signing_key() -> SigningKey:
    if not (key := SigningKey.objects.first()):
        private, public = generate_key_pair(2048)
        key = SigningKey.objects.get_or_create(pk=1, defaults=dict(private=private, public=public))[
            0
        ]
    return key


def registration_of(platform: Platform) -> Registration:
    key = signing_key()
    return (
        Registration()
        .set_issuer(platform.issuer)
        .set_client_id(platform.client_id)
        .set_auth_login_url(platform.login_url)
        .set_auth_token_url(platform.token_url)
        .set_auth_audience(platform.audience)
        .set_key_set_url(platform.key_set_url)
        .set_tool_private_key(key.private)
        .set_tool_public_key(key.public)
    )


class PlatformSession(requests.Session):
    """Every request goes through `send`, also those that a redirect or a next page leads to."""

    def __init__(self, origins: Collection[str]) -> None:
        super().__init__()
        self._origins, self._requests = origins, 0
        self.headers["User-Agent"] = "blockgrade"

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        if (origin := origin_of(request.url or "")) not in self._origins:
            raise LtiException(f"{origin} is not one of this platform's addresses")
        self._requests += request.method == "GET"
        if self._requests > MAX_REQUESTS_FOR_A_LIST:
            raise LtiException("its list of pages does not end")
        response = super().send(request, **{**options, "timeout": TIMEOUT_SECONDS})
        if request.method == "POST" and response.history:  # which has made it a GET of some page
            raise LtiException(f"{request.url} redirects to {response.url}")
        # pylti1p3 knows one spelling of this header, and would take any other for the last page.
        if following := response.links.get("next"):
            response.headers["Link"] = f'<{urljoin(response.url, following["url"])}>; rel="next"'
        return response


class Connector(ServiceConnector):
    def __init__(self, platform: Platform) -> None:
        super().__init__(registration_of(platform), PlatformSession(platform.origins))
        self._client = platform.token_url, platform.client_id

    def make_service_request(self, scopes: Any, url: str, **options: Any) -> Any:
        """A platform may withdraw a token early, so a refused one is replaced, once."""
        try:
            return super().make_service_request(scopes, url, **options)
        except LtiServiceException as error:
            key = (*self._client, self._scope_key(scopes))
            if error.response.status_code != 401 or not _tokens.pop(key, None):
                raise
        return super().make_service_request(scopes, url, **options)

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        token, ends = _tokens.get((*self._client, scope_key), (None, 0.0))
        return token if time.monotonic() < ends else None

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        lasts = 0.9 * float(expires_in or 60)
        _tokens[*self._client, scope_key] = access_token, time.monotonic() + lasts


def described(error: Exception) -> str:
    """For a teacher or an administrator to pass on."""
    if isinstance(error, LtiServiceException):
        reply = error.response
        words = f"HTTP {reply.status_code} from {reply.url.partition('?')[0]}: {reply.text[:200]}"
    elif isinstance(error, requests.ConnectionError | requests.Timeout):
        words = f"no answer from {origin_of(getattr(error.request, 'url', ''))}"
    else:
        words = (
            str(error) if isinstance(error, LtiException) else f"{type(error).__name__}: {error}"
        )
    return printable(" ".join(words.split()))[:400]

"""The handshake: we send the browser to the platform, which sends it back with a signed answer.

A `Launch` row holds the state and the nonce, and is answered once. The browser that began it gets a
cookie, the one that brings the answer gets a ticket, and signing in takes both. They cannot be
compared at once, since a browser sends no cookie with a form that another site posts.
"""

import secrets
from datetime import timedelta
from typing import Any

import msgspec
from django.http import HttpRequest
from django.utils import timezone
from pylti1p3.contrib.django.message_launch import DjangoMessageLaunch
from pylti1p3.contrib.django.oidc_login import DjangoOIDCLogin
from pylti1p3.cookie import CookieService
from pylti1p3.exception import LtiException
from pylti1p3.session import SessionService
from pylti1p3.tool_config.abstract import ToolConfAbstract

from grader.web.lti.claims import Claims
from grader.web.lti.connection import PlatformSession, registration_of
from grader.web.models import Launch, Platform

TIME_TO_ANSWER = timedelta(minutes=10)
TIME_TO_FINISH = timedelta(hours=1)  # a teacher may make an assignment on the way
CLOCK_SKEW_SECONDS = 30


def platform_for(issuer: str, client_id: str, deployment: str) -> Platform | None:
    """A platform need name its client only if it has several."""
    found = list(Platform.objects.filter(issuer=issuer.replace("\0", "")))
    found = [x for x in found if x.client_id == client_id or not client_id]
    found = [x for x in found if deployment in x.deployments.split() or not found[1:]]
    return found[0] if len(found) == 1 else None


def begin(request: HttpRequest, platform: Platform, launch_url: str) -> tuple[Launch, str]:
    """Also gives the address to send the browser to."""
    launch = Launch(platform=platform, expires_at=timezone.now() + TIME_TO_ANSWER)
    kept = _Kept(launch)
    login = DjangoOIDCLogin(request, _Only(platform), session_service=kept, cookie_service=kept)  # type: ignore[arg-type]
    address = login.get_redirect_object(launch_url).get_redirect_url()
    launch.save()
    return launch, address


def answer(request: HttpRequest) -> Launch:
    """Raises one of `connection.FAILURES`, unless the platform has really just sent this."""
    waiting = Launch.objects.filter(
        pk=request.POST.get("state", "").replace("\0", ""),
        claims__isnull=True,
        expires_at__gt=timezone.now(),
    )
    if not (launch := waiting.select_related("platform").first()):
        raise LtiException("it has expired, or has been used already")
    if "error" in request.POST:
        raise LtiException(request.POST.get("error_description") or request.POST["error"])
    platform, kept = launch.platform, _Kept(launch)
    message = DjangoMessageLaunch(
        request,
        _Only(platform),
        session_service=kept,
        cookie_service=kept,
        requests_session=PlatformSession(platform.origins),
    )
    message.set_jwt_verify_options({"verify_aud": False, "leeway": CLOCK_SKEW_SECONDS})  # type: ignore[typeddict-unknown-key]
    claims = msgspec.convert(message.validate().get_launch_data(), Claims)
    if claims.azp not in (None, platform.client_id):
        raise LtiException("it was meant for another tool")
    if not (claims.is_adding_a_link or claims.message_type == "LtiResourceLinkRequest"):
        raise LtiException(f"a {claims.message_type} is not supported")
    ends = timezone.now() + TIME_TO_FINISH
    launch.ticket = secrets.token_urlsafe(24)
    if not waiting.update(
        claims=msgspec.to_builtins(claims), ticket=launch.ticket, expires_at=ends
    ):
        raise LtiException("it has been used already")
    return launch


class _Only(ToolConfAbstract):  # type: ignore[type-arg]
    """pylti1p3's list of platforms, with only the one that this launch began at."""

    def __init__(self, platform: Platform) -> None:
        self._platform = platform

    def find_registration_by_issuer(self, iss: str, *_: Any, **__: Any) -> Any:
        return registration_of(self._platform) if iss == self._platform.issuer else None

    def find_deployment(self, iss: str, deployment_id: str) -> Any:
        return deployment_id in self._platform.deployments.split()

    def find_registration_by_params(self, *_: Any, **__: Any) -> Any:
        """It is asked only of a list with several clients for one issuer."""

    def find_deployment_by_params(self, *_: Any, **__: Any) -> Any:
        """Likewise."""


class _Kept(SessionService, CookieService):
    """Gives pylti1p3 the row, in place of the session and the cookie that it would use."""

    def __init__(self, launch: Launch) -> None:
        self._launch = launch

    def set_cookie(self, name: str, value: str | int, exp: int | None = None) -> None:
        self._launch.state = name

    def get_cookie(self, name: str) -> str:
        return self._launch.state

    def save_nonce(self, nonce: str) -> None:
        self._launch.nonce = nonce

    def check_nonce(self, nonce: str) -> bool:
        return nonce == self._launch.nonce

    def _get_value(self, key: str) -> None:
        return None

    def _set_value(self, key: str, value: object) -> None:
        """pylti1p3 would note the answer here, so as to accept it again."""

"""The site administrator's pages for connecting platforms, and those that a platform calls."""

import secrets
from datetime import timedelta
from functools import partial

from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from pylti1p3.registration import Registration

from grader.text import say
from grader.web.access import administrator_required
from grader.web.forms.platforms import PlatformForm, is_address
from grader.web.lti.connection import FAILURES, described, signing_key
from grader.web.lti.middleware import allowing
from grader.web.lti.registration import Registering
from grader.web.middleware import POLICY
from grader.web.models import Platform, PlatformInvitation
from grader.web.models.platforms import origin_of
from grader.web.once import once
from grader.web.pages import Refusal, page, question, site_address, tell


def address_of(request: HttpRequest, name: str, *args: str) -> str:
    return site_address(request, reverse(name, args=args))


@login_not_required
def key_set(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"keys": [Registration.get_jwk(signing_key().public)]})


@administrator_required
def platforms(request: HttpRequest) -> HttpResponse:
    invitation = PlatformInvitation.objects.filter(expires_at__gt=timezone.now()).first()
    return page(
        request,
        "platforms",
        platforms=Platform.objects.all(),
        address_of=partial(address_of, request),
        invitation=invitation,
    )


@require_POST
@once
@administrator_required
def invite(request: HttpRequest) -> HttpResponse:
    PlatformInvitation.objects.all().delete()
    expires_at = timezone.now() + timedelta(days=7)
    PlatformInvitation.objects.create(token=secrets.token_urlsafe(24), expires_at=expires_at)
    return redirect("platforms")


@once
@administrator_required
def platform(request: HttpRequest, platform: int = 0) -> HttpResponse:
    found = get_object_or_404(Platform, pk=platform) if platform else Platform()
    title = found.name or say("Connect a platform")
    form = PlatformForm(request.POST or None, instance=found)
    if form.is_valid():
        form.save()
        found.courses.update(look_at=timezone.now())
        tell(request, say("Saved."))
        return redirect("platforms")
    return page(request, "form", form=form, title=title)


@once
@administrator_required
def disconnect(request: HttpRequest, platform: int) -> HttpResponse:
    found = get_object_or_404(Platform, pk=platform)
    if request.method == "POST":
        found.delete()
        return redirect("platforms")
    lines = [
        say("Its links will stop working, and no more marks will be sent."),
        say("Classes, accounts and marks are kept."),
    ]
    return question(request, say("Disconnect {name}?", name=found), lines, say("Disconnect"))


@login_not_required
@csrf_exempt
def register(request: HttpRequest, token: str) -> HttpResponse:
    """The platform opens this in a frame, where nobody is logged in. The token permits it."""
    invitation = PlatformInvitation.objects.filter(pk=token, expires_at__gt=timezone.now())
    configuration = request.GET.get("openid_configuration", "")
    if not invitation.exists():
        raise Refusal(say("This invitation has been used, or has expired."), 410)
    if not is_address(configuration):
        raise Refusal(say("Paste this address into the platform, which will then open it."), 400)
    origin = origin_of(configuration)
    try:
        connected = _register(request, token) if request.method == "POST" else None
        response = page(request, "platform_registration", origin=origin, connected=connected)
    except Refusal as refusal:
        response = refusal.response(request)
    response["Content-Security-Policy"] = allowing(POLICY, "frame-ancestors", [origin])
    return response


def _register(request: HttpRequest, token: str) -> Platform:
    failed = say("The platform could not be connected.")
    asked = request.GET["openid_configuration"], request.GET.get("registration_token", "")
    try:
        form = PlatformForm(Registering(*asked, partial(address_of, request)).register())
    except (*FAILURES, AssertionError) as error:
        raise Refusal(failed, 502, detail=described(error)) from None
    with transaction.atomic():
        if not form.is_valid():
            raise Refusal(failed, 400, detail=form.errors.as_text())
        if not PlatformInvitation.objects.filter(pk=token).delete()[0]:
            raise Refusal(say("This invitation has been used, or has expired."), 410)
        connected: Platform = form.save()
    return connected

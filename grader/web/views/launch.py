"""From a click in a platform to being signed in. `arrival` takes it on from there."""

import msgspec
from django.conf import settings
from django.contrib import auth
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from grader.text import Text, say
from grader.web.forms.accounts import LoginForm
from grader.web.lti import launches, people
from grader.web.lti.claims import Claims, role_of
from grader.web.lti.connection import FAILURES, described
from grader.web.lti.middleware import FRAMED
from grader.web.models import CourseLink, Identity, Launch, Member, User
from grader.web.pages import Refusal, page, site_address, tell, words
from grader.web.views.accounts import authenticated

_AGAIN = say("Go back to your course on the platform, and click the link again.")


def _refusal(reason: Text | None = None, detail: str = "") -> Refusal:
    return Refusal(reason or say("This launch was refused."), 403, _AGAIN, detail)


@login_not_required
@csrf_exempt
def login(request: HttpRequest) -> HttpResponse:
    asked = request.POST.dict() or request.GET.dict()
    names = ("iss", "client_id", "lti_deployment_id")
    platform = launches.platform_for(*(asked.get(each, "") for each in names))
    if not platform or not asked.get("login_hint"):
        raise Refusal(say("This platform is not connected to this site."))
    if (
        request.headers.get("Sec-Fetch-Dest") in ("iframe", "frame")
        and FRAMED not in request.COOKIES
    ):
        return _find_out_about_cookies(request, asked)
    launch, address = launches.begin(
        request, platform, site_address(request, reverse("lti_launch"))
    )
    response = redirect(address)
    response.set_signed_cookie(  # since the state is no secret: it is in the next address
        launch.state,
        "begun",
        max_age=launches.TIME_TO_FINISH,
        path=reverse("lti_sign_in", args=[launch.state]),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def _find_out_about_cookies(request: HttpRequest, asked: dict[str, str]) -> HttpResponse:
    """This comes before the platform is asked, since Moodle answers each click only once."""
    address = reverse("lti_login", query=asked | {"has_tried": "yes"})
    if "has_tried" in asked:
        return page(request, "launch_in_a_tab", address=address)
    response = redirect(address)
    response.set_cookie(FRAMED, "yes", httponly=True)
    return response


@login_not_required
@csrf_exempt
@require_POST
def launch(request: HttpRequest) -> HttpResponse:
    try:
        found = launches.answer(request)
    except FAILURES as error:
        raise _refusal(detail=described(error)) from None
    return redirect(reverse("lti_sign_in", args=[found.state], query={"ticket": found.ticket}))


def answered(state: str) -> tuple[Launch, Claims]:
    current = Launch.objects.filter(claims__isnull=False, expires_at__gt=timezone.now())
    if not (found := current.filter(pk=state).select_related("platform").first()):
        raise _refusal(say("This launch has expired."))
    return found, msgspec.convert(found.claims, Claims)


def admitted(found: Launch, claims: Claims) -> tuple[Member.Role, CourseLink | None]:
    """The role, and the course if a teacher has given it a class."""
    where = {"deployment": claims.deployment, "context": claims.context.id}
    course = found.platform.courses.filter(**where).select_related("classroom").first()
    if not (role := role_of(claims.roles)):
        raise Refusal(say("You are neither a student nor a teacher of this course."))
    if role != Member.Role.TEACHER and claims.is_adding_a_link:
        raise Refusal(say("Only a teacher can add a link."))
    if role != Member.Role.TEACHER and not course:
        raise Refusal(say("Your teacher has not set this up yet."))
    return role, course


@login_not_required
def sign_in(request: HttpRequest, state: str) -> HttpResponse:
    found, claims = answered(state)
    if found.user and found.user == request.user:
        return redirect("lti_arrive", state)
    if not constant_time_compare(request.GET.get("ticket", ""), found.ticket):
        raise _refusal()
    if not request.get_signed_cookie(state, None):
        reason = say("Your browser did not keep this site's cookie.")
        raise Refusal(reason, 403, say("Open the link in a window of its own, and allow cookies."))
    issuer = found.platform.issuer
    known = Identity.objects.filter(issuer=issuer, subject=claims.sub).first()
    if request.user.is_authenticated and not (known and known.user == request.user):
        auth.logout(request)  # somebody else has sat down at this computer
    role, course = admitted(found, claims)
    is_staff = role != Member.Role.STUDENT
    may_have_an_account = not course or people.unlinked_in(course.classroom, issuer, is_staff)
    if known or not may_have_an_account or "is_new" in request.POST:
        return _signed_in(request, found, claims)
    form = LoginForm(request.POST or None)
    if form.is_valid():
        user = authenticated(request, form.cleaned_data["username"], form.cleaned_data["password"])
        if not user:
            form.add_error(None, words(say("That name and password do not match.")))
        elif user.identities.filter(issuer=issuer).exists():
            form.add_error(
                None, words(say("That account belongs to someone else on the platform."))
            )
        elif user.must_change_password:  # which whoever issued it knows too
            auth.login(request, user)
            tell(
                request, say("Choose a password first. Then click the link on the platform again.")
            )
            return redirect("password")
        else:
            return _signed_in(request, found, claims, user)
    return page(request, "launch_account", form=form, name=claims.person.full_name)


def _signed_in(
    request: HttpRequest, found: Launch, claims: Claims, proved: User | None = None
) -> HttpResponse:
    issuer = found.platform.issuer
    with transaction.atomic():
        found.platform.lock()
        identity = Identity.objects.filter(issuer=issuer, subject=claims.sub).first()
        if not identity and proved:
            identity = proved.identities.create(issuer=issuer, subject=claims.sub)
        user = (identity or people.new_account(issuer, claims.person)).user
        Launch.objects.filter(pk=found.pk).update(user=user)
        User.objects.filter(pk=user.pk, name="").update(name=claims.person.full_name)
    auth.login(request, user)
    request.session.set_expiry(
        0
    )  # nobody thinks of logging out of a site that they never logged in to
    response = redirect("lti_arrive", found.state)
    # Or the Back button would be a way into the account after logging out.
    response.delete_cookie(found.state, request.path)
    return response

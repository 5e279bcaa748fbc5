"""Logging in and out, and making one's own account."""

from collections.abc import Callable

from django.contrib import auth
from django.contrib.auth.decorators import login_not_required
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from grader.text import say
from grader.web import joining, limits
from grader.web.access import instructor_required, user_of
from grader.web.accounts import account_key, normal_username
from grader.web.forms.accounts import (
    AccountForm,
    CodeForm,
    LoginForm,
    NewPasswordForm,
    RegisterForm,
)
from grader.web.models import Invitation, Member, Platform, TemporaryPassword, User
from grader.web.once import once
from grader.web.pages import (
    Refusal,
    is_from_a_script,
    next_page,
    page,
    question,
    site_address,
    tell,
    words,
)


def _address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR"))


def _spend(limit: limits.Limit, *who: object) -> None:
    if not limit.spend(*who):
        raise Refusal(say("Too many tries. Wait a few minutes."), 429)


def authenticated(request: HttpRequest, typed_name: str, password: str) -> User | None:
    username = normal_username(typed_name).replace("\0", "")
    # Tries are counted against the present password, so a reset starts the count afresh.
    account = username, User.objects.filter(username=username).values_list("password").first()
    # In this order, so that one address cannot use up an account's tries everywhere.
    counted: list[tuple[limits.Limit, tuple[object, ...]]] = [
        (limits.WRONG_PASSWORDS, (account, _address(request))),
        (limits.WRONG_GUESSES, (_address(request),)),
        (limits.WRONG_PASSWORDS_ANYWHERE, (account,)),
    ]
    for limit, who in counted:
        _spend(limit, *who)
    if user := auth.authenticate(username=username, password=password):
        for limit, who in counted:
            limit.refund(*who)
    return user


@login_not_required
def login(request: HttpRequest) -> HttpResponse:
    form = LoginForm(request.POST or None)
    if form.is_valid():
        data = form.cleaned_data
        if user := authenticated(request, data["username"], data["password"]):
            auth.login(request, user)
            if is_from_a_script(request):
                return session(request)
            return redirect(next_page(request) or "home")
        mismatch = say("That name and password do not match.")
        if is_from_a_script(request):
            raise Refusal(mismatch, 400)
        form.add_error(None, words(mismatch))
    return page(request, "login", form=form, has_platforms=Platform.objects.exists())


@login_not_required
def session(request: HttpRequest) -> HttpResponse:
    """For a page that has long been open: who is logged in now, and a token for its forms."""
    user = request.user
    is_in = isinstance(user, User) and not user.must_change_password
    key = account_key(user_of(request)) if is_in else None
    return JsonResponse({"account": key, "csrf": get_token(request)})


@login_not_required
@require_POST
def logout(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("login")


def _new_or_same_account(
    request: HttpRequest, form: AccountForm, create: Callable[[User], None]
) -> User | None:
    """Logs them in. If the form is sent again, the account exists, and its password is the same."""
    data, user = form.cleaned_data, None
    if not User.objects.filter(username=data["username"]).exists():
        _spend(limits.NEW_ACCOUNTS, _address(request))
        user = form.account()
        try:
            with transaction.atomic():
                user.save()
                create(user)
        except IntegrityError:
            user = None
    if user := user or authenticated(request, data["username"], data["password"]):
        auth.login(request, user)
    else:
        form.add_error("username", words(say("That account exists already. Log in instead.")))
    return user


def _is_valid_guess(request: HttpRequest, form: CodeForm) -> bool:
    """Wrong codes are limited like wrong passwords."""
    if form.is_bound:
        _spend(limits.WRONG_GUESSES, _address(request))
    if is_valid := form.is_valid():
        limits.WRONG_GUESSES.refund(_address(request))
    return is_valid


def after_joining(request: HttpRequest, member: Member) -> HttpResponse:
    if member.status == Member.Status.ACTIVE:
        return redirect("course_map", member.classroom_id)
    if member.status == Member.Status.REMOVED:
        tell(request, say("You were removed from that class. Ask your teacher."))
    return redirect("home")


@login_not_required
def register(request: HttpRequest) -> HttpResponse:
    form = RegisterForm(request.POST or None, initial={"code": request.GET.get("code", "")})
    if _is_valid_guess(request, form):  # without a code, nobody learns which accounts exist
        classroom = form.cleaned_data["code"]

        def join_at_once(user: User) -> None:
            joining.join(classroom, user)

        if user := _new_or_same_account(request, form, join_at_once):
            return after_joining(request, joining.join(classroom, user))
    return page(request, "register", form=form)


@login_not_required
def join(request: HttpRequest) -> HttpResponse:
    """A class's link leads here, with `?code=`."""
    code = request.GET.get("code", "")
    if not request.user.is_authenticated:
        return redirect(reverse("register", query={"code": code}))
    if user_of(request).must_change_password:
        return redirect("password")
    form = CodeForm(request.POST or None, initial={"code": code})
    if _is_valid_guess(request, form):
        return after_joining(request, joining.join(form.cleaned_data["code"], user_of(request)))
    return page(request, "form", form=form, title=say("Join a class"), button=say("Join"))


@login_not_required
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    used = Refusal(
        say("This invitation has been used, or has expired."),
        410,
        say("If you made an account with it, log in. Otherwise ask for a new link."),
        link=(say("Log in"), reverse("login")),
    )

    def accept(user: User) -> None:
        if not Invitation.open_for(token).delete()[0]:
            raise used
        is_first = not User.objects.filter(is_administrator=True).exists()
        User.objects.filter(pk=user.pk).update(is_instructor=True, is_administrator=is_first)

    form = AccountForm(request.POST or None)
    form.fields["username"].label = words(say("User name"))
    is_open = Invitation.open_for(token).exists()
    if form.is_valid() and (user := _new_or_same_account(request, form, accept)):
        user.refresh_from_db()
        if not user.is_instructor:  # they had an account already, as an assistant perhaps
            with transaction.atomic():
                accept(user)
        return redirect("new_class")
    if not is_open:
        raise used
    title = say("Create an instructor's account")
    return page(request, "form", form=form, title=title, button=say("Create"))


@once
@instructor_required
def invite(request: HttpRequest) -> HttpResponse:
    title = say("Invite an instructor")
    if request.method == "POST":
        request.session["invitation"] = Invitation.issue()
        return redirect("invite")
    if (token := request.session.get("invitation")) and Invitation.open_for(token).exists():
        link = site_address(request, reverse("invitation", args=[token]))
        line = say("Send this link to your colleague. It works once, within a week.")
        return question(request, title, [line], say("Make another link"), shown=link)
    line = say("An instructor can create classes, and can read every level's hidden cases.")
    return question(request, title, [line], say("Make a link"))


def password(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    form = NewPasswordForm(user, request.POST or None)
    who = user.username, user.password, _address(request)
    if form.is_bound:
        _spend(limits.WRONG_PASSWORDS, *who)
    if form.is_valid():
        form.save(commit=False).must_change_password = False
        with transaction.atomic():
            user.save(update_fields=["password", "must_change_password"])
            TemporaryPassword.objects.filter(user=user).delete()
        auth.update_session_auth_hash(request, user)
        tell(request, say("Saved."))
        return redirect("home")
    if form.is_bound and not form.has_error("old_password"):
        limits.WRONG_PASSWORDS.refund(*who)
    return page(request, "form", form=form, title=say("Choose a new password"))

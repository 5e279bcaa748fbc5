"""Logging in and out, and making accounts."""

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.forms import PasswordChangeForm
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.i18n import set_language

from grader.text import say
from grader.web import limits
from grader.web.forms import AccountForm, LoginForm, RegisterForm, normal_username
from grader.web.models import Invitation, Member, User
from grader.web.pages import page, tell, words


def address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR"))


def too_many(request: HttpRequest) -> HttpResponse:
    return page(request, "message", 429, title=say("Too many tries. Wait a few minutes."))


def login(request: HttpRequest) -> HttpResponse:
    form = LoginForm(request.POST or None)
    if form.is_valid():
        username = normal_username(form.cleaned_data["username"])
        # In this order, so that one address cannot use up an account's tries everywhere.
        counted = [
            (limits.WRONG_PASSWORDS, (username, address(request))),
            (limits.WRONG_GUESSES, (address(request),)),
            (limits.WRONG_PASSWORDS_ANYWHERE, (username,)),
        ]
        if not all(limit.spend(*who) for limit, who in counted):
            return too_many(request)
        if user := auth.authenticate(username=username, password=form.cleaned_data["password"]):
            for limit, who in counted:
                limit.refund(*who)
            auth.login(request, user)
            onward = request.GET.get("next", "")
            is_ours = onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None)
            return redirect(onward if is_ours else "home")
        form.add_error(None, words(say("That name and password do not match.")))
    return page(request, "login", form=form)


def logout(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("login")


def register(request: HttpRequest) -> HttpResponse:
    form = RegisterForm(request.POST or None, initial={"code": request.GET.get("code", "")})
    if form.is_bound and not limits.WRONG_GUESSES.spend(address(request)):
        return too_many(request)
    if form.is_valid():
        limits.WRONG_GUESSES.refund(address(request))
        if not limits.NEW_ACCOUNTS.spend(address(request)):
            return too_many(request)
        user, classroom = form.account(), form.cleaned_data["code"]
        try:
            with transaction.atomic():
                user.save()
                Member.objects.create(classroom=classroom, user=user)
        except IntegrityError:  # the button was pressed twice
            return redirect("login")
        auth.login(request, user)
        return redirect("course_map", classroom.id)
    return page(request, "form", form=form, title=say("Join a class"), button=say("Join"))


def invitation(request: HttpRequest, token: str) -> HttpResponse:
    if not Invitation.open_for(token).exists():
        raise Http404
    form = AccountForm(request.POST or None)
    form.fields["username"].label = words(say("User name"))
    if form.is_valid():
        user = form.account(is_instructor=True)
        with transaction.atomic():
            if not Invitation.open_for(token).delete()[0]:
                raise Http404
            user.save()
        auth.login(request, user)
        return redirect("new_class")
    return page(
        request,
        "form",
        form=form,
        title=say("Create an instructor's account"),
        button=say("Create"),
    )


def invite(request: HttpRequest, user: User) -> HttpResponse:
    path = reverse("invitation", args=[Invitation.issue()])
    link = settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
    title = say("Send this link to your colleague. It works once, within a week.")
    return page(request, "message", title=title, secret=link)


def password(request: HttpRequest, user: User) -> HttpResponse:
    form = PasswordChangeForm(user, request.POST or None)
    form.fields["new_password1"].help_text = form.fields["new_password2"].help_text = ""
    if form.is_bound and not limits.WRONG_PASSWORDS.spend(user.username, address(request)):
        return too_many(request)
    if form.is_valid():
        user.must_change_password = False
        form.save()
        auth.update_session_auth_hash(request, user)
        tell(request, say("Saved."))
        return redirect("home")
    return page(request, "form", form=form, title=say("Choose a new password"))


def language(request: HttpRequest) -> HttpResponse:
    return set_language(request)

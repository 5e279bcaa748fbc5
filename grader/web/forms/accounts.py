"""Logging in, and making and changing accounts."""

from typing import Any

from django import forms
from django.contrib.auth.forms import PasswordChangeForm
from django.contrib.auth.password_validation import validate_password

from grader.text import say
from grader.web.forms.fields import Username, line, password, refuse, tick
from grader.web.joining import classroom_for
from grader.web.models import Classroom, User
from grader.web.pages import words


class LoginForm(forms.Form):
    username = line(say("Student id or user name"), max_length=64)
    password = password(say("Password"), "current-password")


class AccountForm(forms.Form):
    username = Username()
    name = line(say("Name"))
    password = password(say("Password"), "new-password")

    def clean_password(self) -> str:
        chosen: str = self.cleaned_data["password"]
        validate_password(chosen, User(username=self.cleaned_data.get("username", "")))
        return chosen

    def account(self) -> User:
        """Not yet saved: hashing is slow, and is best done outside a transaction."""
        user = User(username=self.cleaned_data["username"], name=self.cleaned_data["name"])
        user.set_password(self.cleaned_data["password"])
        return user


class CodeForm(forms.Form):
    code = line(say("Class code"), max_length=30)

    def clean_code(self) -> Classroom:
        return classroom_for(self.cleaned_data["code"]) or refuse(
            say("No class is open with that code.")
        )


class RegisterForm(AccountForm, CodeForm):
    field_order = ("code",)


class NewPasswordForm(PasswordChangeForm):
    def __init__(self, user: User, data: Any) -> None:
        super().__init__(user, data)
        self.fields["new_password1"].help_text = words(say("At least 8 characters."))
        self.fields["new_password2"].help_text = ""

    def clean_new_password1(self) -> str:
        chosen: str = self.cleaned_data["new_password1"]
        if chosen.lower() == self.cleaned_data.get("old_password", "").lower():
            refuse(say("Choose a password that is not the old one."))
        return chosen


class IdentityForm(forms.ModelForm):  # type: ignore[type-arg]
    username = Username()
    name = line(say("Name"), required=False)

    class Meta:
        model = User
        fields: tuple[str, ...] = ("username", "name")

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.filter(username=username).exclude(pk=self.instance.pk).exists():
            refuse(say("Another account has that id. If both are one person's, merge them."))
        return username


class AdministeredAccountForm(IdentityForm):
    is_instructor = tick(say("Instructor"), say("May create classes, and invite instructors."))
    is_administrator = tick(say("Site administrator"), say("May correct and reset any account."))

    class Meta:
        model = User
        fields = ("username", "name", "is_instructor", "is_administrator")


class MergeForm(forms.Form):
    kept = Username(say("Id of the account to keep"))

    def __init__(self, data: Any, dropped: User, candidates: Any) -> None:
        super().__init__(data)
        self._candidates = candidates.exclude(pk=dropped.pk)

    def clean_kept(self) -> User:
        found: User | None = self._candidates.filter(username=self.cleaned_data["kept"]).first()
        return found or refuse(say("Nobody else in your classes has that id."))

"""Fields that several forms have. Labels are `Text`s, which the page puts in its language."""

import re
from datetime import datetime
from typing import Any, NoReturn

from django import forms
from django.core.exceptions import ValidationError

from grader.text import Text, say
from grader.web.accounts import is_username, normal_username
from grader.web.pages import words


def refuse(reason: Text) -> NoReturn:
    raise ValidationError(words(reason))


def _labelled(label: Text, help: Text | None) -> dict[str, Any]:
    return {"label": words(label), "help_text": words(help) if help else ""}


def line(label: Text, help: Text | None = None, **options: Any) -> forms.CharField:
    return forms.CharField(**_labelled(label, help), **{"max_length": 100, **options})


def tick(label: Text, help: Text | None = None) -> forms.BooleanField:
    return forms.BooleanField(**_labelled(label, help), required=False)


def whole(
    label: Text, low: int, high: int, help: Text | None = None, required: bool = False
) -> forms.IntegerField:
    return forms.IntegerField(
        **_labelled(label, help), min_value=low, max_value=high, required=required
    )


def password(label: Text, purpose: str) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": purpose})
    return line(label, max_length=200, strip=False, widget=widget)


class Username(forms.CharField):
    def __init__(self, label: Text | None = None) -> None:
        label = label or say("Student id or user name")
        widget = forms.TextInput({"autocapitalize": "none"})
        super().__init__(label=words(label), max_length=64, widget=widget)

    def to_python(self, value: Any) -> str:
        username = normal_username(super().to_python(value) or "")
        if username and not is_username(username):
            refuse(say("Use only letters, digits and . @ - _"))
        return username


class Moment(forms.DateTimeField):
    """To the minute. A deadline takes in the whole of its minute, as people expect of 23:59."""

    def __init__(
        self,
        label: Text,
        help: Text | None = None,
        is_deadline: bool = False,
        required: bool = True,
    ) -> None:
        widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
        super().__init__(**_labelled(label, help), widget=widget, required=required)
        self._is_deadline = is_deadline

    def to_python(self, value: Any) -> datetime | None:
        if value and not re.match(r"\s*2[01]\d\d-", str(value)):  # arithmetic overflows far off
            raise ValidationError(self.error_messages["invalid"])
        moment = super().to_python(value)
        if moment and self._is_deadline and not moment.second:
            return moment.replace(second=59, microsecond=999_999)
        return moment


def days_later() -> forms.IntegerField:
    help = say("0 keeps the dates. Whole weeks keep the weekdays: 182 is half a year, 364 a year.")
    field = whole(say("Shift the dates by so many days"), -3650, 3650, help, required=True)
    field.initial = 0
    return field


class OwnFieldsForm(forms.ModelForm):  # type: ignore[type-arg]
    """It saves only its own fields, so it cannot undo what a colleague does to the others."""

    def save(self, commit: bool = True) -> Any:
        saved = super().save(commit=False)
        saved.save(update_fields=self._meta.fields if saved.pk else None)
        return saved

"""The forms, with their labels in both languages."""

import re
import unicodedata
from datetime import datetime
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError

from grader.gradebook.columns import column_of
from grader.text import say
from grader.web.courses import current_course
from grader.web.models import Assignment, Classroom, Extension, User, Work
from grader.web.pages import words

USERNAME = r"^[\w.@-]{1,64}\Z"


def normal_username(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().lower()


def classroom_for(code: str) -> Classroom | None:
    code = "".join(normal_username(code).upper().split()).replace("\0", "")
    return Classroom.objects.filter(code=code, joinable=True).first()


def _password(label: Any, purpose: str) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": purpose})
    return forms.CharField(label=label, max_length=200, strip=False, widget=widget)


class _Moment(forms.DateTimeField):
    """To the minute. A deadline takes in the whole of its minute, as people expect of 23:59."""

    def __init__(self, label: Any, is_deadline: bool = False, required: bool = True) -> None:
        widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
        super().__init__(label=label, widget=widget, required=required)
        self._is_deadline = is_deadline

    def to_python(self, value: Any) -> datetime | None:
        if value and not re.match(r"\s*2[01]\d\d-", str(value)):  # arithmetic overflows far off
            raise ValidationError(self.error_messages["invalid"])
        moment = super().to_python(value)
        if moment and self._is_deadline and not moment.second:
            return moment.replace(second=59, microsecond=999_999)
        return moment


def _whole(
    label: Any, low: int, high: int, help: Any = "", required: bool = True
) -> forms.IntegerField:
    return forms.IntegerField(
        label=label, min_value=low, max_value=high, help_text=help, required=required
    )


class LoginForm(forms.Form):
    username = forms.CharField(label=words(say("Student id or user name")), max_length=64)
    password = _password(words(say("Password")), "current-password")


class AccountForm(forms.Form):
    username = forms.RegexField(USERNAME, label=words(say("Student id or user name")), strip=True)
    name = forms.CharField(label=words(say("Name")), max_length=100)
    password = _password(words(say("Password")), "new-password")

    def clean_username(self) -> str:
        username = normal_username(self.cleaned_data["username"])[:64]
        if User.objects.filter(username=username).exists():
            raise ValidationError(words(say("That account exists already. Log in instead.")))
        return username

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        validate_password(password, User(username=self.cleaned_data.get("username", "")))
        return password

    def account(self, is_instructor: bool = False) -> User:
        """Not yet saved: hashing is slow, and is best done outside a transaction."""
        data = self.cleaned_data
        user = User(username=data["username"], name=data["name"], is_instructor=is_instructor)
        user.set_password(data["password"])
        return user


class RegisterForm(AccountForm):
    code = forms.CharField(label=words(say("Class code")), max_length=30)
    field_order = ("code",)

    def clean_code(self) -> Classroom:
        if not (classroom := classroom_for(self.cleaned_data["code"])):
            raise ValidationError(words(say("No class is open with that code.")))
        return classroom

    def clean_username(self) -> str:
        # Without a code, nobody learns which accounts exist.
        return super().clean_username() if "code" in self.cleaned_data else ""


class ClassForm(forms.ModelForm):  # type: ignore[type-arg]
    name = forms.CharField(label=words(say("Name of the class")), max_length=100)
    time_zone = forms.ChoiceField(
        label=words(say("Time zone")), choices=[(z, z) for z in sorted(available_timezones())]
    )
    joinable = forms.BooleanField(
        label=words(say("Students may join with the code")), required=False
    )
    practice = forms.BooleanField(
        label=words(say("Levels in no assignment are open for practice")), required=False
    )
    allow_skipping = forms.BooleanField(
        label=words(say("Students may skip levels")), required=False
    )
    reference_cost = _whole(
        words(say("Cost of seeing a reference, in percent of the level")),
        0,
        100,
        words(say("Leave it empty to show no references. After passing, it is free.")),
        required=False,
    )

    class Meta:
        model = Classroom
        fields = ("name", "time_zone", "joinable", "practice", "allow_skipping", "reference_cost")


class AssignmentForm(forms.ModelForm):  # type: ignore[type-arg]
    title = forms.CharField(label=words(say("Title")), max_length=100)
    opens_at = _Moment(words(say("Opens")))
    due_at = _Moment(words(say("Deadline")), is_deadline=True)
    late_hours = _whole(
        words(say("Late window, in hours")), 0, 10_000, words(say("Later work counts for nothing."))
    )
    late_penalty = _whole(words(say("Late penalty, in percent")), 0, 100)
    attempt_limit = _whole(
        words(say("Attempts for each level")),
        1,
        1000,
        words(say("Empty for no limit.")),
        required=False,
    )
    levels = forms.MultipleChoiceField(
        label=words(say("Levels")), widget=forms.CheckboxSelectMultiple
    )

    class Meta:
        model = Assignment
        fields = (
            "title",
            "opens_at",
            "due_at",
            "late_hours",
            "late_penalty",
            "attempt_limit",
            "levels",
        )

    def __init__(self, data: Any, instance: Assignment) -> None:
        super().__init__(data, instance=instance)
        others = instance.classroom.assignments.exclude(pk=instance.pk)
        taken = {level for other in others for level in other.levels}
        course = current_course()
        chapters: dict[str, list[tuple[str, Any]]] = {}
        for level in course.exercises.values():
            if level.id not in taken:  # a level has one set of terms
                chapters.setdefault(level.chapter, []).append(
                    (level.id, words(column_of(level).title))
                )
        choices = [(words(course.chapter_title(id)), levels) for id, levels in chapters.items()]
        self.fields["levels"].choices = choices  # type: ignore[attr-defined]

    def clean(self) -> None:
        super().clean()
        opens_at, due_at = (self.cleaned_data.get(name) for name in ("opens_at", "due_at"))
        if opens_at and due_at and due_at <= opens_at:
            self.add_error("due_at", words(say("The deadline must come after the opening.")))


class ExtensionForm(forms.ModelForm):  # type: ignore[type-arg]
    due_at = _Moment(words(say("Their deadline")), is_deadline=True, required=False)
    extra_attempts = _whole(words(say("Extra attempts")), 0, 1000)

    class Meta:
        model = Extension
        fields = ("due_at", "extra_attempts")

    def clean_due_at(self) -> datetime | None:
        due_at: datetime | None = self.cleaned_data["due_at"]
        if due_at and due_at < self.instance.assignment.due_at:
            raise ValidationError(words(say("It cannot be before the class's deadline.")))
        return due_at


class ScoreForm(forms.Form):
    comment = forms.CharField(
        label=words(say("Comment")),
        max_length=4000,
        required=False,
        widget=forms.Textarea({"rows": 4}),
    )

    def __init__(self, data: Any, work: Work, points: float) -> None:
        super().__init__(data, initial={"manual_score": work.manual_score, "comment": work.comment})
        self.fields["manual_score"] = forms.FloatField(
            label=words(say("Manual score")),
            help_text=words(say("Empty to use the automatic one.")),
            min_value=0,
            max_value=points,
            required=False,
        )
        self.order_fields(["manual_score"])


class RosterForm(forms.Form):
    file = forms.FileField(
        label=words(say("Roster")),
        help_text=words(say("CSV, xlsx or xls, with a column of student ids.")),
    )


class FillForm(forms.Form):
    file = forms.FileField(
        label=words(say("Your sheet, as CSV or xlsx: Canvas's, Moodle's or any with student ids"))
    )
    column = forms.CharField(
        label=words(say("Column to fill, if there are several")), required=False
    )

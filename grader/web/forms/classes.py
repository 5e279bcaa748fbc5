"""A class's settings, and its people."""

from typing import Any
from zoneinfo import available_timezones

from django import forms

from grader.gradebook.names import is_same_name
from grader.text import Text, say
from grader.web.accounts import classes_taught_by
from grader.web.forms.fields import OwnFieldsForm, Username, days_later, line, refuse, tick, whole
from grader.web.models import Classroom, Member, User
from grader.web.pages import words


def role_names() -> dict[str, Text]:
    return {
        Member.Role.STUDENT: say("Student"),
        Member.Role.ASSISTANT: say("Assistant"),
        Member.Role.TEACHER: say("Teacher"),
    }


def _role() -> forms.ChoiceField:
    help = say("Assistants see hidden cases and references, and mark. Teachers also run the class.")
    choices = [(role, words(name)) for role, name in role_names().items()]
    return forms.ChoiceField(label=words(say("Role")), help_text=words(help), choices=choices)


def own_classes(teacher: Member) -> "forms.ModelChoiceField[Classroom]":
    taught = classes_taught_by(teacher.user).filter(archived=False)
    return forms.ModelChoiceField(taught.order_by("-id"), label=words(say("To the class")))


class ClassForm(OwnFieldsForm):
    name = line(say("Name of the class"))
    time_zone = forms.ChoiceField(
        label=words(say("Time zone")), choices=[(z, z) for z in sorted(available_timezones())]
    )
    joinable = tick(say("Students may join with the code"))
    has_roster = tick(say("Those who join must wait until I let them in"))
    practice = tick(say("Levels in no homework are open for practice"))
    allow_skipping = tick(say("Students may skip levels"))
    reference_cost = whole(
        say("Cost of seeing a reference, in percent of the level"),
        0,
        100,
        say("Leave it empty to show no references. After passing, it is free."),
    )

    class Meta:
        model = Classroom
        fields = (
            "name",
            "time_zone",
            "joinable",
            "has_roster",
            "practice",
            "allow_skipping",
            "reference_cost",
        )


class CopyClassForm(forms.Form):
    name = line(say("Name of the new class"))
    days = days_later()


class RosterForm(forms.Form):
    file = forms.FileField(
        label=words(say("Roster")),
        help_text=words(say("CSV, xlsx or xls, with a column of student ids.")),
    )


class AddPersonForm(forms.Form):
    username = Username()
    name = line(say("Name"), say("Needed only if they have no account yet."), required=False)
    role = _role()

    def __init__(self, data: Any, classroom: Classroom) -> None:
        super().__init__(data)
        self._classroom = classroom

    def clean(self) -> None:
        if self.errors:
            return
        name = self.cleaned_data["name"]
        account = User.objects.filter(username=self.cleaned_data["username"]).first()
        if not account and not name:
            refuse(say("No account has that id. To make one, give the name too."))
        if account and name and name != account.name and not is_same_name(name, account.name):
            refuse(
                say(
                    "That id is {name}'s. If you mean them, leave the name empty.",
                    name=account.name,
                )
            )
        if self._classroom.members.filter(user=account, status=Member.Status.ACTIVE).exists():
            refuse(say("They are in the class already."))


class MemberForm(OwnFieldsForm):
    section = line(
        say("Section"), say("A label for sorting. It changes no deadline."), required=False
    )
    role = _role()

    class Meta:
        model = Member
        fields = ("section", "role")

    def clean_role(self) -> str:
        role: str = self.cleaned_data["role"]
        teachers = self.instance.classroom.members.filter(
            role=Member.Role.TEACHER, status=Member.Status.ACTIVE
        )
        if role != Member.Role.TEACHER and not teachers.exclude(pk=self.instance.pk).exists():
            refuse(say("A class needs a teacher. Add another first."))
        return role


class MoveForm(forms.Form):
    def __init__(self, data: Any, teacher: Member) -> None:
        super().__init__(data)
        self.fields["to"] = field = own_classes(teacher)
        field.queryset = field.queryset and field.queryset.exclude(pk=teacher.classroom_id)

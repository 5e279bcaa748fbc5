"""Setting homework and exams, and one student's own terms."""

from typing import Any

from django import forms
from django.utils import timezone

from grader.gradebook.columns import column_of
from grader.text import say
from grader.web.courses import current_course
from grader.web.forms.classes import own_classes
from grader.web.forms.fields import Moment, OwnFieldsForm, days_later, line, refuse, tick, whole
from grader.web.models import Assignment, Extension, Member
from grader.web.pages import words
from grader.web.standings import Standings

Kind = Assignment.Kind


class AssignmentForm(OwnFieldsForm):
    kind = forms.ChoiceField(
        label=words(say("Kind")),
        choices=[(Kind.HOMEWORK, words(say("Homework"))), (Kind.EXAM, words(say("Exam")))],
        widget=forms.RadioSelect,
        required=False,
    )
    title = line(say("Title"))
    opens_at = Moment(say("Opens"))
    due_at = Moment(say("Deadline"), is_deadline=True)
    attempt_limit = whole(say("Attempts for each level"), 1, 1000, say("Empty for no limit."))
    late_hours = whole(
        say("Late window, in hours"), 0, 10_000, say("Later work counts for nothing.")
    )
    late_penalty = whole(say("Late penalty, in percent"), 0, 100)
    earlier_work_counts = forms.TypedChoiceField(
        label=words(say("Earlier passes, from practice")),
        help_text=words(say("The gradebook shows which scores came from practice.")),
        choices=[(True, words(say("count"))), (False, words(say("do not count")))],
        coerce=lambda value: value == "True",
        required=False,
    )
    minutes = whole(
        say("Minutes for each student"),
        1,
        100_000,
        say("From when they press Start. Empty to let them work until the deadline."),
    )
    levels = forms.MultipleChoiceField(widget=forms.CheckboxSelectMultiple)
    drops_work = tick(say("Take those levels out all the same"))

    class Meta:
        model = Assignment
        fields = (
            *("kind", "title", "opens_at", "due_at", "attempt_limit"),
            *("late_hours", "late_penalty", "earlier_work_counts", "minutes"),
        )

    def __init__(self, data: Any, instance: Assignment) -> None:
        self._assigned = instance.level_ids if instance.pk else set()
        super().__init__(data, instance=instance, initial={"levels": [*self._assigned]})
        self.in_other_homework = instance.classroom.homework_levels(apart_from=instance.pk)
        self.asks_about_work = False
        # Homework's attempts cannot become an exam's, nor the other way round.
        self.fields["kind"].disabled = bool(instance.pk) and instance.has_been_begun()

        course = current_course()
        chapters: dict[str, list[tuple[str, Any]]] = {}
        for level in course.exercises.values():
            chapters.setdefault(level.chapter, []).append((level.id, column_of(level).title))
        self.chapters = [(course.chapter_title(id), levels) for id, levels in chapters.items()]
        if lost := sorted(self._assigned - course.exercises.keys()):
            self.chapters.insert(0, (say("Not in the course at present"), [(x, x) for x in lost]))
        choices = [each for _, levels in self.chapters for each in levels]
        self.fields["levels"].choices = choices  # type: ignore[attr-defined]

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        data["kind"] = data.get("kind") or self.instance.kind
        if data.get("earlier_work_counts") not in (True, False):
            data["earlier_work_counts"] = self.instance.earlier_work_counts
        is_exam = data["kind"] == Kind.EXAM
        for name in ("late_hours", "late_penalty"):
            data[name] = 0 if is_exam else data.get(name) or 0
        if not is_exam:
            data["minutes"] = None
        if data.get("opens_at") and data.get("due_at") and data["due_at"] <= data["opens_at"]:
            self.add_error("due_at", words(say("The deadline must come after the opening.")))
        if "levels" in data:
            self._check_levels(set(data["levels"]), is_exam)

    def _check_levels(self, levels: set[str], is_exam: bool) -> None:
        if not is_exam and (taken := levels & self.in_other_homework):
            refuse(say("These levels are in other homework: {ids}", ids=", ".join(sorted(taken))))
        if not self.cleaned_data["drops_work"] and (
            marked := self._marked(self._assigned - levels)
        ):
            self.asks_about_work = True
            refuse(
                say(
                    "Students have work or scores for these levels, which would leave their "
                    "totals: {ids}",
                    ids=", ".join(marked),
                )
            )

    def _marked(self, levels: set[str]) -> list[str]:
        if not levels:
            return []
        standings = Standings(self.instance.classroom)
        unit, students = standings.unit(self.instance.pk), self.instance.classroom.students()
        return [
            item.level
            for item in (unit.items if unit else [])
            if item.level in levels
            and any(standings.standing(x.pk, item).has_work for x in students)
        ]

    def save(self, commit: bool = True) -> Assignment:
        saved: Assignment = super().save()
        if "due_at" in self.changed_data and saved.due_at > timezone.now():
            Assignment.objects.filter(pk=saved.pk).update(results_released=False)  # it runs again
        saved.set_levels(self.cleaned_data["levels"])
        return saved


class CopyAssignmentForm(forms.Form):
    days = days_later()

    def __init__(self, data: Any, teacher: Member) -> None:
        super().__init__(data)
        self.fields = {"to": own_classes(teacher), **self.fields}


class ExtensionForm(forms.ModelForm):  # type: ignore[type-arg]
    extra_minutes = whole(
        say("Extra minutes"), 0, 100_000, say("Added to their duration, and to their deadline.")
    )
    opens_at = Moment(say("Their opening"), say("For an exam on another day."), required=False)
    due_at = Moment(say("Their deadline"), is_deadline=True, required=False)
    extra_attempts = whole(say("Extra attempts"), 0, 1000)

    class Meta:
        model = Extension
        fields = ("extra_minutes", "opens_at", "due_at", "extra_attempts")

    def __init__(self, data: Any, instance: Extension) -> None:
        super().__init__(data, instance=instance)
        if not instance.assignment.is_exam:
            del self.fields["extra_minutes"], self.fields["opens_at"]

    def clean(self) -> None:
        super().clean()
        data, assignment = self.cleaned_data, self.instance.assignment
        for name in {"extra_minutes", "extra_attempts"} & data.keys():
            data[name] = data[name] or 0
        due_at = data.get("due_at") or assignment.due_at
        if due_at < assignment.due_at and "due_at" in self.changed_data:
            self.add_error("due_at", words(say("It cannot be before the class's deadline.")))
        elif (
            "opens_at" in self.changed_data
            and (data.get("opens_at") or due_at) < assignment.opens_at
        ):
            self.add_error("opens_at", words(say("It cannot be before the class's opening.")))
        elif data.get("opens_at") and data["opens_at"] >= due_at:
            self.add_error("due_at", words(say("The deadline must come after the opening.")))

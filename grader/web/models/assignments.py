"""Homework and exams."""

from collections.abc import Collection

from django.db import models
from django.urls import reverse

from grader.web.models.classes import Classroom, Member


class Assignment(models.Model):
    class Kind(models.TextChoices):
        HOMEWORK = "homework"
        EXAM = "exam"

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="assignments")
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.HOMEWORK)
    title = models.CharField(max_length=100)
    opens_at = models.DateTimeField()
    due_at = models.DateTimeField()
    attempt_limit = models.PositiveSmallIntegerField(null=True, blank=True)  # for each level
    # For homework.
    late_hours = models.PositiveIntegerField(default=0)
    late_penalty = models.PositiveSmallIntegerField(default=0)  # %
    earlier_work_counts = models.BooleanField(default=True)
    # For an exam.
    minutes = models.PositiveIntegerField(null=True, blank=True)  # from each student's start
    results_released = models.BooleanField(default=False)

    class Meta:
        ordering = ("due_at", "id")

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("exam" if self.is_exam else "assignment", args=[self.classroom_id, self.pk])

    @property
    def is_exam(self) -> bool:
        return self.kind == self.Kind.EXAM

    @property
    def level_ids(self) -> set[str]:
        return {each.level for each in self.levels.all()}

    def has_been_begun(self) -> bool:
        """By a student. What the staff try out does not count."""
        traces = (self.sittings, self.attempts, self.exam_attempts, self.works)
        marked = self.classroom.students().filter(
            works__level__in=self.level_ids, works__exam=None, works__manual_score__isnull=False
        )
        has_traces = any(x.filter(member__role=Member.Role.STUDENT).exists() for x in traces)
        return has_traces or (not self.is_exam and marked.exists())

    def set_levels(self, ids: Collection[str]) -> None:
        self.levels.exclude(level__in=ids).delete()
        rows = [AssignedLevel(assignment=self, level=id) for id in ids]
        AssignedLevel.objects.bulk_create(rows, ignore_conflicts=True)


class AssignedLevel(models.Model):
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="levels")
    level = models.CharField(max_length=200)  # its id in the course, which lives in files

    class Meta:
        constraints = (models.UniqueConstraint(fields=["assignment", "level"], name="set_once"),)


class Extension(models.Model):
    """One student's own terms for an assignment."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="extensions")
    member = models.ForeignKey(Member, models.CASCADE, related_name="extensions")
    due_at = models.DateTimeField(null=True, blank=True)
    extra_attempts = models.PositiveSmallIntegerField(default=0)
    # For an exam.
    opens_at = models.DateTimeField(null=True, blank=True)
    extra_minutes = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["assignment", "member"], name="one_grant"),)


class Sitting(models.Model):
    """One student at one exam, from when they pressed Start."""

    exam = models.ForeignKey(Assignment, models.CASCADE, related_name="sittings")
    member = models.ForeignKey(Member, models.CASCADE, related_name="sittings")
    started_at = models.DateTimeField()
    handed_in_at = models.DateTimeField(null=True)
    has_drafts_to_collect = models.BooleanField(default=False, db_index=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["exam", "member"], name="one_sitting"),)

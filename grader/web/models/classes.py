"""Classes, and who is in them."""

import secrets
from zoneinfo import ZoneInfo

from django.db import models

from grader.web.models.accounts import User

UNMISTAKABLE = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0, O, 1, I or L


def random_code() -> str:
    return "".join(secrets.choice(UNMISTAKABLE) for _ in range(8))


class Classroom(models.Model):
    name = models.CharField(max_length=100)
    code = models.CharField(max_length=16, unique=True, default=random_code)
    time_zone = models.CharField(max_length=64, default="UTC")
    joinable = models.BooleanField(default=True)
    has_roster = models.BooleanField(default=False)  # then joining waits for a teacher
    archived = models.BooleanField(default=False)  # then it can only be read
    practice = models.BooleanField(default=True)  # levels in no homework are open
    allow_skipping = models.BooleanField(default=False)
    reference_cost = models.PositiveSmallIntegerField(null=True, blank=True)  # %; null: never shown

    def __str__(self) -> str:
        return self.name

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def students(self) -> "models.QuerySet[Member]":
        active = self.members.filter(role=Member.Role.STUDENT, status=Member.Status.ACTIVE)
        return active.select_related("user").order_by("user__username")

    def homework_levels(self, apart_from: int | None = None) -> set[str]:
        """A level can be in only one homework, since it has one set of attempts in a class."""
        homework = self.assignments.filter(kind="homework").exclude(pk=apart_from or 0)
        return set(homework.values_list("levels__level", flat=True))

    def has_unsent_marks(self) -> bool:
        """Whether a platform is failing, or has refused some."""
        failing = models.Q(failures__gt=0) | models.Q(
            links__sent__refusals__gt=0, links__sent__has_arrived=False
        )
        return self.course_links.filter(failing).exists()

    def has_students_work(self) -> bool:
        """Those who were removed count too, since their work is kept."""
        students = self.members.filter(role=Member.Role.STUDENT)
        return any(students.exclude(**{name: None}).exists() for name in ("attempts", "works"))


class Member(models.Model):
    class Role(models.TextChoices):
        STUDENT = "student"
        ASSISTANT = "assistant"
        TEACHER = "teacher"

    class Status(models.TextChoices):
        ACTIVE = "active"
        WAITING = "waiting"  # for a teacher to let them in
        REMOVED = "removed"  # their work is kept

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="members")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role, default=Role.STUDENT)
    status = models.CharField(max_length=10, choices=Status, default=Status.ACTIVE)
    section = models.CharField(max_length=100, blank=True)  # a label, from the roster

    class Meta:
        constraints = (models.UniqueConstraint(fields=["classroom", "user"], name="one_seat"),)

    def __str__(self) -> str:
        return str(self.user)

    @property
    def is_staff(self) -> bool:
        return self.role != self.Role.STUDENT

    @property
    def is_teacher(self) -> bool:
        return self.role == self.Role.TEACHER

    def lock(self) -> None:
        """Make others who change this member's work wait until the transaction ends."""
        Member.lock_all(self)

    @staticmethod
    def lock_all(*members: "Member") -> None:
        rows = Member.objects.filter(pk__in=[each.pk for each in members]).order_by("pk")
        list(rows.select_for_update().values_list("pk"))

"""What the classroom stores. Scores and lateness are never stored: see `standing`."""

import hashlib
import secrets
from datetime import UTC, datetime, timedelta
from typing import ClassVar, Self
from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone
from msgspec import msgpack

from grader.judge.result import Result

_UNMISTAKABLE = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def random_code(length: int = 8) -> str:
    return "".join(secrets.choice(_UNMISTAKABLE) for _ in range(length))


class User(AbstractBaseUser):
    username = models.CharField(max_length=64, unique=True)  # in lower case; a student's id
    name = models.CharField(max_length=100)
    is_instructor = models.BooleanField(default=False)
    must_change_password = models.BooleanField(default=False)

    USERNAME_FIELD = "username"
    objects: ClassVar[BaseUserManager[Self]] = BaseUserManager()

    def __str__(self) -> str:
        return f"{self.username} {self.name}"


class Invitation(models.Model):
    """A one-time link that makes an instructor. Only its hash is kept."""

    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    @classmethod
    def issue(cls) -> str:
        token = secrets.token_urlsafe(24)
        expires_at = timezone.now() + timedelta(days=7)
        cls.objects.create(digest=hashlib.sha256(token.encode()).hexdigest(), expires_at=expires_at)
        return token

    @classmethod
    def open_for(cls, token: str) -> "models.QuerySet[Invitation]":
        digest = hashlib.sha256(token.encode()).hexdigest()
        return cls.objects.filter(digest=digest, expires_at__gt=timezone.now())


class Classroom(models.Model):
    name = models.CharField(max_length=100)
    code = models.CharField(max_length=16, unique=True, default=random_code)
    time_zone = models.CharField(max_length=64, default="UTC")
    joinable = models.BooleanField(default=True)
    practice = models.BooleanField(default=True)  # levels in no assignment are open
    allow_skipping = models.BooleanField(default=False)
    reference_cost = models.PositiveSmallIntegerField(null=True, blank=True)  # %; null: never shown

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)


class Member(models.Model):
    STUDENT, ASSISTANT, TEACHER = "student", "assistant", "teacher"

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="members")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, default=STUDENT)
    removed = models.BooleanField(default=False)  # their work is kept
    section = models.CharField(max_length=100, blank=True)  # from the roster

    class Meta:
        constraints = (models.UniqueConstraint(fields=["classroom", "user"], name="one_seat"),)

    @property
    def is_staff(self) -> bool:
        return self.role != self.STUDENT


class Assignment(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="assignments")
    title = models.CharField(max_length=100)
    levels = models.JSONField(default=list)
    opens_at = models.DateTimeField()
    due_at = models.DateTimeField()
    late_hours = models.PositiveIntegerField(default=0)
    late_penalty = models.PositiveSmallIntegerField(default=0)  # %
    attempt_limit = models.PositiveSmallIntegerField(null=True, blank=True)  # for each level

    class Meta:
        ordering = ("due_at", "id")


class Extension(models.Model):
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="extensions")
    member = models.ForeignKey(Member, models.CASCADE, related_name="extensions")
    due_at = models.DateTimeField(null=True, blank=True)
    extra_attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["assignment", "member"], name="one_grant"),)


class Work(models.Model):
    """Everything about one member and one level, but for the attempts."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="works")
    level = models.CharField(max_length=200)
    hints_seen = models.PositiveSmallIntegerField(default=0)
    reference_seen = models.FloatField(null=True)  # when, as `Attempt.arrived`
    reference_cost = models.PositiveSmallIntegerField(default=0)  # the % stated at that time
    manual_score = models.FloatField(null=True, blank=True)
    manual_out_of = models.FloatField(null=True)  # the level's points when that was given
    comment = models.TextField(blank=True)
    draft_stamp = models.CharField(max_length=64, blank=True)  # "tab:count" of the last save
    draft = models.TextField(null=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["member", "level"], name="one_work"),)


class Attempt(models.Model):
    """A submission, or a run of the samples. This row, not the queue, says what is to be done."""

    QUEUED, RUNNING, DONE = "queued", "running", "done"

    member = models.ForeignKey(Member, models.CASCADE, related_name="attempts")
    level = models.CharField(max_length=200)
    samples_only = models.BooleanField(default=False)
    token = models.CharField(max_length=64)  # the browser's, so that sending twice stores once
    arrived = models.FloatField()  # Unix time: a gradebook reads far too many to parse dates
    state = models.CharField(max_length=10, default=QUEUED)
    claim = models.CharField(max_length=32, blank=True)  # of the run that may write the result
    touched_at = models.DateTimeField(default=timezone.now)  # queued, or last heard from
    tries = models.PositiveSmallIntegerField(default=0)
    verdict = models.CharField(max_length=20, blank=True)
    score = models.FloatField(null=True)
    out_of = models.FloatField(null=True)  # the level's points when it was scored
    digest = models.CharField(max_length=64, blank=True)  # the level's, at that time
    error = models.TextField(blank=True)  # of the last run, which leaves an earlier score alone
    code = models.TextField()
    result = models.BinaryField(null=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["member", "token"], name="stored_once"),)
        indexes = (
            models.Index(fields=["state", "member"], name="unfinished"),
            models.Index(
                fields=[
                    "member",
                    "samples_only",
                    "level",
                    "arrived",
                    "verdict",
                    "score",
                    "out_of",
                    "digest",
                ],
                name="gradebook",
            ),
        )

    @property
    def arrived_at(self) -> datetime:
        return datetime.fromtimestamp(self.arrived, UTC)

    def decoded(self) -> Result | None:
        return msgpack.decode(self.result, type=Result) if self.result else None


class Tally(models.Model):
    """How often something has happened in one window of time, for rate limits."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

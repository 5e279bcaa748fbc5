"""What students hand in, and what is said about it.

Homework and practice share a level's attempts and draft. An exam has its own, so a row's `exam`
is part of what it is about, beside `member` and `level`.
"""

import time

from django.db import models
from django.db.models import Q
from django.utils import timezone
from msgspec import msgpack

from grader.course.spec import Criterion
from grader.judge.result import Result
from grader.text import as_text
from grader.web.models.assignments import Assignment
from grader.web.models.classes import Classroom, Member


class Work(models.Model):
    """Everything about one member and one level, but for the attempts."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="works")
    level = models.CharField(max_length=200)
    exam = models.ForeignKey(Assignment, models.CASCADE, null=True, related_name="works")
    hints_seen = models.PositiveSmallIntegerField(default=0)
    reference_seen = models.FloatField(null=True)  # when, as `Attempt.arrived`
    reference_cost = models.PositiveSmallIntegerField(default=0)  # the % stated at that time
    manual_score = models.FloatField(null=True, blank=True)
    manual_out_of = models.FloatField(null=True)  # the level's points when that was given
    rubric_shares = models.JSONField(default=dict)  # by each criterion's text
    marked = models.FloatField(null=True)  # when, as `Attempt.arrived`
    comment = models.TextField(blank=True)
    draft_stamp = models.CharField(max_length=64, blank=True)  # "tab:count" of the last save
    draft = models.TextField(null=True)
    draft_files = models.JSONField(default=dict)  # the student's own modules, by path
    draft_saved = models.FloatField(default=0)  # when

    MARK_FIELDS = ("manual_score", "manual_out_of", "rubric_shares", "marked")

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["member", "level"], condition=Q(exam=None), name="one_work"
            ),
            models.UniqueConstraint(fields=["member", "level", "exam"], name="one_exam_work"),
        )

    def score_for(self, criterion: Criterion) -> float | None:
        share = self.rubric_shares.get(as_text(criterion.text).to("en"))
        return None if share is None else round(share * criterion.points, 2)


class EarlierDraft(models.Model):
    work = models.ForeignKey(Work, models.CASCADE, related_name="earlier_drafts")
    code = models.TextField()
    files = models.JSONField(default=dict)
    saved = models.FloatField()

    class Meta:
        ordering = ("-saved",)


class Regrade(models.Model):
    """One press of Regrade. Its attempts remember what they were worth before it."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="regrades")
    started_at = models.DateTimeField(default=timezone.now)


class Attempt(models.Model):
    """A submission, or a run of the samples. This row, not the queue, says what is to be done."""

    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"

    TO_BE_MARKED = "waiting"  # the verdict of files for a person to mark

    member = models.ForeignKey(Member, models.CASCADE, related_name="attempts")
    level = models.CharField(max_length=200)
    exam = models.ForeignKey(Assignment, models.CASCADE, null=True, related_name="exam_attempts")
    # These two say how things stood when it arrived, so that editing an assignment cannot
    # change which attempts have been used.
    homework = models.ForeignKey(Assignment, models.SET_NULL, null=True, related_name="attempts")
    after_close = models.BooleanField(default=False)

    is_collected = models.BooleanField(default=False)  # from the editor, when an exam ended
    samples_only = models.BooleanField(default=False)
    token = models.CharField(max_length=64)  # the browser's, so that sending twice stores once
    arrived = models.FloatField()  # Unix time: a gradebook reads far too many to parse dates
    code = models.TextField()
    files = models.JSONField(default=dict)  # the student's own modules, by path
    own_input = models.TextField(null=True)  # to run it on, in place of the samples

    state = models.CharField(max_length=10, choices=State, default=State.QUEUED)
    claim = models.CharField(max_length=32, blank=True)  # of the run that may write the result
    touched_at = models.DateTimeField(default=timezone.now)  # queued, or last heard from
    tries = models.PositiveSmallIntegerField(default=0)

    verdict = models.CharField(max_length=20, blank=True)
    score = models.FloatField(null=True)
    out_of = models.FloatField(null=True)  # the level's points when it was scored
    digest = models.CharField(max_length=64, blank=True)  # the level's, at that time
    error = models.TextField(blank=True)  # of the last run, which leaves an earlier score alone
    result = models.BinaryField(null=True)
    explanation_due = models.FloatField(null=True)  # until then, a worker may add one to the result

    regrade = models.ForeignKey(Regrade, models.SET_NULL, null=True, related_name="attempts")
    share_before_regrade = models.FloatField(null=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["member", "token"], name="stored_once"),)
        indexes = (
            models.Index(fields=["state", "member"], name="unfinished"),
            # All that a gradebook reads, so that it need not page through the code and results.
            models.Index(
                fields=[
                    *("member", "samples_only", "level", "exam", "arrived", "homework"),
                    *("after_close", "verdict", "score", "out_of", "digest"),
                ],
                name="gradebook",
            ),
        )

    @property
    def awaits_explanation(self) -> bool:
        return time.time() < (self.explanation_due or 0)

    def decoded(self) -> Result | None:
        return msgpack.decode(self.result, type=Result) if self.result else None


class Attachment(models.Model):
    """A file handed in for a level that a person marks."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="attachments")
    name = models.CharField(max_length=255)
    data = models.BinaryField()

    class Meta:
        ordering = ("id",)

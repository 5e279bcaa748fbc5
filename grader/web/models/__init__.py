"""What the classroom stores. Marks and lateness are never stored: see `grader.web.standings`."""

from grader.web.models.accounts import Invitation, TemporaryPassword, User
from grader.web.models.assignments import AssignedLevel, Assignment, Extension, Sitting
from grader.web.models.classes import Classroom, Member
from grader.web.models.housekeeping import BrokenLevel, RateCount, Receipt
from grader.web.models.platforms import (
    AssignmentLink,
    CourseLink,
    Identity,
    Launch,
    Participant,
    Platform,
    PlatformInvitation,
    SentMark,
    SigningKey,
)
from grader.web.models.work import Attachment, Attempt, EarlierDraft, Regrade, Work

__all__ = [
    "AssignedLevel",
    "Assignment",
    "AssignmentLink",
    "Attachment",
    "Attempt",
    "BrokenLevel",
    "Classroom",
    "CourseLink",
    "EarlierDraft",
    "Extension",
    "Identity",
    "Invitation",
    "Launch",
    "Member",
    "Participant",
    "Platform",
    "PlatformInvitation",
    "RateCount",
    "Receipt",
    "Regrade",
    "SentMark",
    "SigningKey",
    "Sitting",
    "TemporaryPassword",
    "User",
    "Work",
]

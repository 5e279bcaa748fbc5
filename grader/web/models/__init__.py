"""What the classroom stores. Marks and lateness are never stored: see `grader.web.standings`."""

from grader.web.models.accounts import Invitation, TemporaryPassword, User
from grader.web.models.assignments import AssignedLevel, Assignment, Extension, Sitting
from grader.web.models.classes import Classroom, Member
from grader.web.models.housekeeping import BrokenLevel, RateCount, Receipt
from grader.web.models.work import Attachment, Attempt, EarlierDraft, Regrade, Work

__all__ = [
    "AssignedLevel",
    "Assignment",
    "Attachment",
    "Attempt",
    "BrokenLevel",
    "Classroom",
    "EarlierDraft",
    "Extension",
    "Invitation",
    "Member",
    "RateCount",
    "Receipt",
    "Regrade",
    "Sitting",
    "TemporaryPassword",
    "User",
    "Work",
]

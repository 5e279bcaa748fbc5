"""Learning platforms such as Canvas and Moodle, and what ties their courses to our classes."""

from urllib.parse import urlsplit

from django.db import models
from django.utils import timezone

from grader.web.models.accounts import User
from grader.web.models.assignments import Assignment
from grader.web.models.classes import Classroom


def origin_of(address: str) -> str:
    """`https://host`, with the port unless it is the usual one."""
    parts = urlsplit(address)
    usual = {"http": ":80", "https": ":443"}.get(parts.scheme, "")
    return f"{parts.scheme}://{parts.netloc.lower().removesuffix(usual)}"


class SigningKey(models.Model):
    """The site's one pair of keys, as PEM."""

    private = models.TextField()
    public = models.TextField()


class Platform(models.Model):
    name = models.CharField(max_length=100)
    issuer = models.CharField(max_length=255)
    client_id = models.CharField(max_length=255)
    deployments = models.TextField(blank=True)  # their ids, one on each line
    login_url = models.TextField()
    token_url = models.TextField()
    key_set_url = models.TextField()
    audience = models.CharField(max_length=255, blank=True)  # of a request for a token
    addresses = models.TextField(blank=True)  # its other origins, one on each line
    may_start_classes = models.BooleanField(default=True)

    class Meta:
        ordering = ("name", "id")
        constraints = (models.UniqueConstraint(fields=["issuer", "client_id"], name="one_client"),)

    def __str__(self) -> str:
        return self.name

    @property
    def origins(self) -> set[str]:
        """These alone may frame our pages, and these alone does the server call."""
        urls = (self.login_url, self.token_url, self.key_set_url, *self.addresses.split())
        return set(map(origin_of, urls))

    def lock(self) -> None:
        """Make others who add an identity or a course wait until the transaction ends."""
        list(Platform.objects.filter(pk=self.pk).select_for_update(no_key=True).values("pk"))


class PlatformInvitation(models.Model):
    """A link with which one platform may register itself."""

    token = models.CharField(max_length=64, primary_key=True)
    expires_at = models.DateTimeField()


class Identity(models.Model):
    """Who an account is on a platform. Nothing else that a platform says picks an account."""

    issuer = models.CharField(max_length=255)
    subject = models.CharField(max_length=255)
    user = models.ForeignKey(User, models.CASCADE, related_name="identities")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["issuer", "subject"], name="one_account"),
            models.UniqueConstraint(fields=["issuer", "user"], name="one_identity"),
        )


class Launch(models.Model):
    """One click in a platform, on its way here."""

    state = models.CharField(max_length=100, primary_key=True)
    nonce = models.CharField(max_length=100)
    platform = models.ForeignKey(Platform, models.CASCADE)
    claims = models.JSONField(null=True)  # once the platform has answered, which it may do once
    ticket = models.CharField(max_length=100, blank=True)  # told to the browser that brought those
    has_given_role = models.BooleanField(default=False)
    user = models.ForeignKey(User, models.CASCADE, null=True)  # whom it has signed in
    expires_at = models.DateTimeField(db_index=True)


class CourseLinks(models.QuerySet["CourseLink"]):
    def expect_changes(self) -> None:
        """Have a worker compare their marks soon."""
        if self.exists():  # which spares a site with no platform a write
            self.update(has_changes=True)


class CourseLink(models.Model):
    """A platform's course, and the class that it opens. Several may open one class."""

    platform = models.ForeignKey(Platform, models.CASCADE, related_name="courses")
    deployment = models.CharField(max_length=255)
    context = models.CharField(max_length=255)
    title = models.CharField(max_length=100)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="course_links")
    members_url = models.TextField(blank=True)
    columns_url = models.TextField(blank=True)  # of its gradebook's "line items"
    scopes = models.TextField(blank=True)  # what it lets us do with those

    # For sending marks: see `lti.sending`.
    has_changes = models.BooleanField(default=True)
    look_at = models.DateTimeField(default=timezone.now)  # even if nothing seems to have changed
    held_until = models.DateTimeField(default=timezone.now)  # by the worker that is sending
    stamp = models.FloatField(default=0)  # the Unix time that the last round's marks bore
    failures = models.PositiveIntegerField(default=0)  # rounds in a row
    error = models.TextField(blank=True)

    objects = CourseLinks.as_manager()

    class Meta:
        ordering = ("id",)
        constraints = (
            models.UniqueConstraint(fields=["platform", "deployment", "context"], name="one_class"),
        )

    def __str__(self) -> str:
        return f"{self.platform}: {self.title}"

    def identities(self) -> "models.QuerySet[Identity]":
        """Open edX makes each component a platform of its own, and all have the same people."""
        return Identity.objects.filter(
            issuer=self.platform.issuer,
            participations__course__context=self.context,
            participations__course__classroom=self.classroom_id,
        )

    def lock(self) -> None:
        """Make others who arrive from this course wait until the transaction ends."""
        list(CourseLink.objects.filter(pk=self.pk).select_for_update(no_key=True).values("pk"))


class Participant(models.Model):
    """Someone who has come from a platform's course, or is on its roster."""

    course = models.ForeignKey(CourseLink, models.CASCADE, related_name="participants")
    identity = models.ForeignKey(Identity, models.CASCADE, related_name="participations")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["course", "identity"], name="listed_once"),)


class AssignmentLink(models.Model):
    """A link in a platform's course, and the column that takes its marks."""

    course = models.ForeignKey(CourseLink, models.CASCADE, related_name="links")
    # Empty while it has been added to the platform, but nobody has clicked it.
    resource = models.CharField(max_length=255, blank=True)
    assignment = models.ForeignKey(Assignment, models.SET_NULL, null=True, related_name="links")
    opens_the_class = models.BooleanField(default=False)  # and is meant to have no assignment
    named = models.CharField(max_length=255, blank=True)  # what its last launch said that it opens
    column_url = models.TextField(blank=True)
    error = models.TextField(blank=True)  # that looking for the column met

    class Meta:
        ordering = ("id",)


class SentMark(models.Model):
    """The last mark that we tried to put in one cell of a platform's gradebook."""

    link = models.ForeignKey(AssignmentLink, models.CASCADE, related_name="sent")
    identity = models.ForeignKey(Identity, models.CASCADE)
    column_url = models.TextField()
    score = models.FloatField(null=True)  # None to empty the cell
    maximum = models.FloatField()
    has_arrived = models.BooleanField(default=False)
    error = models.TextField(blank=True)  # with which the platform refused it
    refusals = models.PositiveIntegerField(default=0)
    retry_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["link", "identity"], name="one_cell"),)

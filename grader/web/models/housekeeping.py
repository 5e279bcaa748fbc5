"""What the server and its workers note down for themselves."""

from django.db import models


class RateCount(models.Model):
    """How often something has happened in one window of time."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)


class Receipt(models.Model):
    """A form that has been acted on, and the page that it led to."""

    fingerprint = models.CharField(max_length=64, primary_key=True)
    location = models.TextField()
    expires_at = models.DateTimeField(db_index=True)


class BrokenLevel(models.Model):
    """A level that a worker could not prepare for grading."""

    level = models.CharField(max_length=200, primary_key=True)
    digest = models.CharField(max_length=64)  # of the version that is broken
    cause = models.TextField()

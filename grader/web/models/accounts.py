"""Accounts, which belong to the site and not to any one class."""

import hashlib
import secrets
from datetime import timedelta
from typing import ClassVar, Self

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone


class User(AbstractBaseUser):
    username = models.CharField(max_length=64, unique=True)  # in lower case; a student's id
    name = models.CharField(max_length=100)
    is_instructor = models.BooleanField(default=False)  # may create classes
    is_administrator = models.BooleanField(default=False)  # may reset and correct any account
    must_change_password = models.BooleanField(default=False)

    USERNAME_FIELD = "username"
    objects: ClassVar[BaseUserManager[Self]] = BaseUserManager()

    def __str__(self) -> str:
        return f"{self.username} {self.name}".strip()


class TemporaryPassword(models.Model):
    """Who gave this account the password that it has not yet changed, and in which batch."""

    user = models.OneToOneField(User, models.CASCADE, related_name="temporary_password")
    issued_by = models.ForeignKey(User, models.CASCADE, related_name="passwords_issued")
    batch = models.CharField(max_length=100, db_index=True)


class Invitation(models.Model):
    """A one-time link that makes an instructor. Only its hash is kept."""

    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    @classmethod
    def issue(cls) -> str:
        token = secrets.token_urlsafe(24)
        cls.objects.create(digest=_digest(token), expires_at=timezone.now() + timedelta(days=7))
        return token

    @classmethod
    def open_for(cls, token: str) -> "models.QuerySet[Invitation]":
        return cls.objects.filter(digest=_digest(token), expires_at__gt=timezone.now())


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()

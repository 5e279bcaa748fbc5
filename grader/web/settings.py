"""Django's settings, from the environment. `grader.web.setup` fills that in first."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url

DATA = Path(os.environ.get("BLOCKGRADE_DATA", "."))
COURSE = Path(os.environ.get("BLOCKGRADE_COURSE", "."))
DATABASE_URL = os.environ.get("BLOCKGRADE_DATABASE", "")
QUEUE_URL = os.environ.get("BLOCKGRADE_QUEUE", DATABASE_URL)
PUBLIC_URL = os.environ.get("BLOCKGRADE_URL", "").rstrip("/")
PROXY = os.environ.get("BLOCKGRADE_PROXY", "127.0.0.1")
SECRET_KEY = os.environ.get("BLOCKGRADE_SECRET_KEY", "")  # Django refuses to use an empty one

_SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA / "classroom.sqlite",
    "CONN_MAX_AGE": None,
    "OPTIONS": {
        "timeout": 30,
        "transaction_mode": "IMMEDIATE",
        # FULL: what has been acknowledged survives a power cut.
        "init_command": "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL",
    },
}
DATABASES: dict[str, Any] = {
    "default": dj_database_url.parse(DATABASE_URL, conn_max_age=None, conn_health_checks=True)
    if DATABASE_URL
    else _SQLITE
}

DEBUG = False
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
elif os.environ.get("BLOCKGRADE_HOST", "localhost") not in (*ALLOWED_HOSTS, "::1"):
    ALLOWED_HOSTS = ["*"]  # on a local network it goes by names and addresses that we cannot know
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
SECURE_HSTS_SECONDS = 30 * 86400 if SESSION_COOKIE_SECURE else 0
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "grader.web.views.errors.expired"
MAX_REQUEST_BYTES = 6 << 20
FILE_UPLOAD_MAX_MEMORY_SIZE = MAX_REQUEST_BYTES

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "grader.web",
]
MIDDLEWARE = [
    "grader.web.middleware.strict_headers",
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
]
ROOT_URLCONF = "grader.web.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
AUTH_USER_MODEL = "web.User"
LOGIN_URL = "login"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "中文")]
LANGUAGE_COOKIE_AGE = 365 * 86400
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {name: {"level": "ERROR"} for name in ("django", "waitress.queue")},
}

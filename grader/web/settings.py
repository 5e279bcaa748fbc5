"""Django's settings, from the environment and the data folder."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url

from grader.resources import BUNDLED
from grader.text import LANGUAGES as TEMPLATE_LANGUAGES
from grader.web.data_folder import DataFolder

DATA = DataFolder(Path(os.environ.get("BLOCKGRADE_DATA", "classroom-data")))
COURSE = DATA.course() or BUNDLED
DATABASE_URL = os.environ.get("BLOCKGRADE_DATABASE", "")
QUEUE_URL = os.environ.get("BLOCKGRADE_QUEUE", DATABASE_URL)
PUBLIC_URL = os.environ.get("BLOCKGRADE_URL", "").rstrip("/")
PROXY = os.environ.get("BLOCKGRADE_PROXY", "127.0.0.1")
# Django refuses to sign anything with an empty key.
SECRET_KEY = os.environ.get("BLOCKGRADE_SECRET_KEY") or DATA.secret_key()

_SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA.database,
    "CONN_MAX_AGE": None,
    "OPTIONS": {
        "timeout": 15,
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
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = MAX_REQUEST_BYTES
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000  # a roster's preview may ask about every student

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "grader.web",
]
MIDDLEWARE = [
    "grader.web.lti.middleware.allow_platforms_frames",
    "grader.web.lti.middleware.cookies_in_frames",
    "grader.web.middleware.strict_headers",
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "grader.web.middleware.RefusalMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "grader.web.middleware.LoginMiddleware",
    "grader.web.middleware.TemporaryPasswordMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "grader.web.lti.middleware.notice_changes",
]
ROOT_URLCONF = "grader.web.urls"
WSGI_APPLICATION = "grader.web.wsgi.application"
TEMPLATES = [
    {
        "NAME": language,
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "OPTIONS": {"environment": "grader.web.templating.environment", "language": language},
    }
    for language in TEMPLATE_LANGUAGES
]
# A cookie would be lost with the answer to the first half of a double click.
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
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

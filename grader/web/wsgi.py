"""The site as a WSGI application, with its static files."""

import os
from importlib.resources import files

from django.core.wsgi import get_wsgi_application
from whitenoise import WhiteNoise

from grader.resources import TEMPLATES

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "grader.web.settings")

application = WhiteNoise(get_wsgi_application(), max_age=600)
application.add_files(TEMPLATES / "static", "static")
application.add_files(str(files("django_ace") / "static/django_ace/ace"), "static/ace")

"""Django's commands, for working on the classroom: `python run.py python manage.py makemigrations`.

They use the data folder in BLOCKGRADE_DATA, or else `classroom-data`.
"""

import os
import sys
from pathlib import Path

from django.core.management import execute_from_command_line

from grader.web.data_folder import DataFolder

if __name__ == "__main__":
    DataFolder(Path(os.environ.setdefault("BLOCKGRADE_DATA", "classroom-data"))).create()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "grader.web.settings")
    execute_from_command_line(sys.argv)

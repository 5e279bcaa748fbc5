"""Every assignment so far is homework in which earlier work counts, so no mark changes."""

from datetime import timedelta
from typing import Any

from django.db import migrations


def fill_people(apps: Any, schema_editor: Any) -> None:
    users, members, classrooms = (
        apps.get_model("web", name).objects for name in ("User", "Member", "Classroom")
    )
    members.filter(removed=True).update(status="removed")
    # Whoever set up the server made the first instructor's account.
    if first := users.filter(is_instructor=True).order_by("pk").first():
        users.filter(pk=first.pk).update(is_administrator=True)
    # An import left no record, but only it makes accounts that nobody has ever logged in to.
    imported = members.filter(user__must_change_password=True, user__last_login=None)
    classrooms.filter(pk__in=imported.values("classroom")).update(has_roster=True)


def fill_assignments(apps: Any, schema_editor: Any) -> None:
    attempts = apps.get_model("web", "Attempt").objects
    for homework in apps.get_model("web", "Assignment").objects.order_by("due_at", "pk"):
        for level in dict.fromkeys(homework.old_levels):
            homework.levels.create(level=level)
        attempts.filter(
            homework=None,
            member__classroom=homework.classroom_id,
            level__in=homework.old_levels,
            arrived__gte=homework.opens_at.timestamp(),
        ).update(homework=homework)

        late_window = timedelta(hours=homework.late_hours)
        made = attempts.filter(homework=homework)
        made.filter(arrived__gt=(homework.due_at + late_window).timestamp()).update(
            after_close=True
        )
        for extension in homework.extensions.exclude(due_at=None):
            closes = (extension.due_at + late_window).timestamp()
            made.filter(member=extension.member_id, arrived__lte=closes).update(after_close=False)


class Migration(migrations.Migration):
    dependencies = (("web", "0003_exams_and_people"),)

    # Going back is for an empty database only, before an old backup is loaded into it.
    operations = (
        migrations.RunPython(fill_people, migrations.RunPython.noop),
        migrations.RunPython(fill_assignments, migrations.RunPython.noop),
    )

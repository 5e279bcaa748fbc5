"""The tables and columns for exams, people and regrades. The next two migrations fill them in
and drop what they replace: PostgreSQL cannot change a table's rows and its shape in one go.
"""

from django.db import migrations, models
from django.utils import timezone


def key() -> tuple[str, "models.BigAutoField[int, int]"]:
    field = models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )
    return "id", field


def choice(*values: str, default: str) -> "models.CharField[str, str]":
    choices = [(value, value.title()) for value in values]
    return models.CharField(choices=choices, default=default, max_length=10)


def link(table: str, related_name: str, null: bool = False) -> "models.ForeignKey[int, int]":
    return models.ForeignKey(f"web.{table}", models.CASCADE, related_name=related_name, null=null)


class Migration(migrations.Migration):
    dependencies = (("web", "0002_marks_with_their_maximum"),)

    operations = (
        # Accounts and classes.
        migrations.AddField("user", "is_administrator", models.BooleanField(default=False)),
        migrations.CreateModel(
            "TemporaryPassword",
            [
                key(),
                (
                    "user",
                    models.OneToOneField(
                        "web.user", models.CASCADE, related_name="temporary_password"
                    ),
                ),
                ("issued_by", link("user", "passwords_issued")),
                ("batch", models.CharField(db_index=True, max_length=100)),
            ],
        ),
        migrations.AddField("classroom", "has_roster", models.BooleanField(default=False)),
        migrations.AddField("classroom", "archived", models.BooleanField(default=False)),
        migrations.AlterField(
            "member", "role", choice("student", "assistant", "teacher", default="student")
        ),
        migrations.AddField(
            "member", "status", choice("active", "waiting", "removed", default="active")
        ),
        # Assignments.
        migrations.RenameField("assignment", "levels", "old_levels"),
        migrations.AddField("assignment", "kind", choice("homework", "exam", default="homework")),
        migrations.AddField("assignment", "earlier_work_counts", models.BooleanField(default=True)),
        migrations.AddField(
            "assignment", "minutes", models.PositiveIntegerField(blank=True, null=True)
        ),
        migrations.AddField("assignment", "results_released", models.BooleanField(default=False)),
        migrations.CreateModel(
            "AssignedLevel",
            [
                key(),
                ("assignment", link("assignment", "levels")),
                ("level", models.CharField(max_length=200)),
            ],
        ),
        migrations.AddConstraint(
            "assignedlevel",
            models.UniqueConstraint(fields=("assignment", "level"), name="set_once"),
        ),
        migrations.AddField("extension", "opens_at", models.DateTimeField(blank=True, null=True)),
        migrations.AddField("extension", "extra_minutes", models.PositiveIntegerField(default=0)),
        migrations.CreateModel(
            "Sitting",
            [
                key(),
                ("exam", link("assignment", "sittings")),
                ("member", link("member", "sittings")),
                ("started_at", models.DateTimeField()),
                ("handed_in_at", models.DateTimeField(null=True)),
                ("has_drafts_to_collect", models.BooleanField(db_index=True, default=False)),
            ],
        ),
        migrations.AddConstraint(
            "sitting", models.UniqueConstraint(fields=("exam", "member"), name="one_sitting")
        ),
        # Work and attempts.
        migrations.RemoveConstraint("work", "one_work"),
        migrations.AddField("work", "exam", link("assignment", "works", null=True)),
        migrations.AddField("work", "rubric_shares", models.JSONField(default=dict)),
        migrations.AddField("work", "marked", models.FloatField(null=True)),
        migrations.AddConstraint(
            "work",
            models.UniqueConstraint(
                condition=models.Q(exam=None), fields=("member", "level"), name="one_work"
            ),
        ),
        migrations.AddConstraint(
            "work",
            models.UniqueConstraint(fields=("member", "level", "exam"), name="one_exam_work"),
        ),
        migrations.CreateModel(
            "Regrade",
            [
                key(),
                ("classroom", link("classroom", "regrades")),
                ("started_at", models.DateTimeField(default=timezone.now)),
            ],
        ),
        migrations.RemoveIndex("attempt", "gradebook"),
        migrations.AlterField(
            "attempt", "state", choice("queued", "running", "done", default="queued")
        ),
        migrations.AddField("attempt", "exam", link("assignment", "exam_attempts", null=True)),
        migrations.AddField(
            "attempt",
            "homework",
            models.ForeignKey(
                "web.assignment", models.SET_NULL, null=True, related_name="attempts"
            ),
        ),
        migrations.AddField("attempt", "is_collected", models.BooleanField(default=False)),
        migrations.AddField("attempt", "after_close", models.BooleanField(default=False)),
        migrations.AddField(
            "attempt",
            "regrade",
            models.ForeignKey("web.regrade", models.SET_NULL, null=True, related_name="attempts"),
        ),
        migrations.AddField("attempt", "share_before_regrade", models.FloatField(null=True)),
        migrations.AddIndex(
            "attempt",
            models.Index(
                fields=[
                    *("member", "samples_only", "level", "exam", "arrived", "homework"),
                    *("after_close", "verdict", "score", "out_of", "digest"),
                ],
                name="gradebook",
            ),
        ),
        migrations.CreateModel(
            "Attachment",
            [
                key(),
                ("attempt", link("attempt", "attachments")),
                ("name", models.CharField(max_length=255)),
                ("data", models.BinaryField()),
            ],
            options={"ordering": ("id",)},
        ),
        # Housekeeping.
        migrations.RenameModel("Tally", "RateCount"),
        migrations.CreateModel(
            "Receipt",
            [
                ("fingerprint", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("location", models.TextField()),
                ("expires_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            "BrokenLevel",
            [
                ("level", models.CharField(max_length=200, primary_key=True, serialize=False)),
                ("digest", models.CharField(max_length=64)),
                ("cause", models.TextField()),
            ],
        ),
    )

from typing import Any

from django.db import migrations, models
from msgspec import msgpack


def copy_from_results(apps: Any, schema_editor: Any) -> None:
    """Each stored result says what it was out of, and which version of the level gave it."""
    attempts = apps.get_model("web", "Attempt").objects
    ids = list(attempts.exclude(result=None).values_list("pk", flat=True))
    for start in range(0, len(ids), 500):
        batch = list(attempts.filter(pk__in=ids[start : start + 500]).only("result"))
        for attempt in batch:
            result = msgpack.decode(attempt.result)
            attempt.out_of = result["max_score"]
            attempt.digest = result["provenance"]["exercise_hash"]
        attempts.bulk_update(batch, ["out_of", "digest"])


class Migration(migrations.Migration):
    dependencies = (("web", "0001_initial"),)

    operations = (
        migrations.RemoveIndex("attempt", "gradebook"),
        migrations.AddField("attempt", "digest", models.CharField(blank=True, max_length=64)),
        migrations.AddField("attempt", "out_of", models.FloatField(null=True)),
        migrations.AddField("work", "manual_out_of", models.FloatField(null=True)),
        migrations.AddField("member", "section", models.CharField(blank=True, max_length=100)),
        migrations.AddIndex(
            "attempt",
            models.Index(
                fields=[
                    "member",
                    "samples_only",
                    "level",
                    "arrived",
                    "verdict",
                    "score",
                    "out_of",
                    "digest",
                ],
                name="gradebook",
            ),
        ),
        migrations.RunPython(copy_from_results, migrations.RunPython.noop),
    )

"""Students' own files, earlier drafts, own inputs, and explanations that follow a verdict."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("web", "0005_drop_replaced_columns"),
    ]

    operations = [
        migrations.AddField(
            model_name="attempt",
            name="explanation_due",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="attempt",
            name="files",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="attempt",
            name="own_input",
            field=models.TextField(null=True),
        ),
        migrations.AddField(
            model_name="work",
            name="draft_files",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="work",
            name="draft_saved",
            field=models.FloatField(default=0),
        ),
        migrations.CreateModel(
            name="EarlierDraft",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.TextField()),
                ("files", models.JSONField(default=dict)),
                ("saved", models.FloatField()),
                (
                    "work",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="earlier_drafts",
                        to="web.work",
                    ),
                ),
            ],
            options={
                "ordering": ("-saved",),
            },
        ),
    ]

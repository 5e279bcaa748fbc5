from django.db import migrations


class Migration(migrations.Migration):
    dependencies = (("web", "0004_fill_exams_and_people"),)

    operations = (
        migrations.RemoveField("member", "removed"),
        migrations.RemoveField("assignment", "old_levels"),
    )

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("items", "0028_languages"),
    ]

    operations = [
        migrations.AddField(
            model_name="openquestion",
            name="ticket",
            field=models.CharField(blank=True, db_default="", default="", max_length=32),
        ),
        migrations.AddField(
            model_name="openquestion",
            name="wants_consent",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]

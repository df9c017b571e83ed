import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("access", "0007_nicknames"),
    ]

    operations = [
        migrations.CreateModel(
            name="Submission",
            fields=[
                ("id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("page", models.CharField(db_index=True, max_length=64)),
                ("sent_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("sealed_answer", models.TextField(default="")),
                ("origin", models.CharField(db_index=True, default="", max_length=64)),
                ("sealed_destination", models.TextField(default="")),
            ],
        ),
    ]

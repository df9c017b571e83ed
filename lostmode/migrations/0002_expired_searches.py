from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lostmode", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="search",
            name="status",
            field=models.CharField(
                choices=[
                    ("open", "Open"),
                    ("found", "Found"),
                    ("cancelled", "Cancelled"),
                    ("exhausted", "Exhausted"),
                    ("overtaken", "Ended by a new report"),
                    ("expired", "Ran out of time"),
                ],
                default="open",
                max_length=16,
            ),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("access", "0018_languages"),
    ]

    operations = [
        migrations.AddField(
            model_name="household",
            name="hides_borrowers",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]

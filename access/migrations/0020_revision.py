from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("access", "0019_hidden_borrowers"),
    ]

    operations = [
        migrations.AddField(
            model_name="household",
            name="revision",
            field=models.BigIntegerField(editable=False, null=True),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("care", "0007_shift_passed"),
    ]

    operations = [
        migrations.AddField(
            model_name="handover",
            name="imported_at",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="message",
            name="imported_at",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="note",
            name="imported_at",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
    ]

from django.db import migrations, models

SAID = ("alias", "event", "item", "listedplace")
NAMED = ("alias", "item")


class Migration(migrations.Migration):
    dependencies = [
        ("items", "0027_taking_imports_back"),
    ]

    operations = [
        # Everything until now was read as English.
        *(
            migrations.AddField(
                model, "language", models.CharField(default="en", editable=False, max_length=8)
            )
            for model in SAID
        ),
        *(
            migrations.AddField(model, "written_key", models.TextField(default="", editable=False))
            for model in NAMED
        ),
        *(
            migrations.AddIndex(
                model,
                models.Index(
                    fields=["household", "written_key"],
                    name=f"{model}_by_written_key",
                    condition=~models.Q(written_key=""),
                ),
            )
            for model in NAMED
        ),
    ]

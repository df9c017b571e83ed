from django.db import migrations, models

import items.language

SAID = ("alias", "event", "item", "listedplace")
NAMED = ("alias", "item")


def language(default: object) -> "models.CharField[str, str]":
    return models.CharField(default=default, editable=False, max_length=8)


class Migration(migrations.Migration):
    dependencies = [
        ("items", "0027_taking_imports_back"),
    ]

    operations = [
        # Everything until now was read as English. A new row gets its speaker's language.
        *(migrations.AddField(model, "language", language("en")) for model in SAID),
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(model, "language", language(items.language.active_code))
                for model in SAID
            ]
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

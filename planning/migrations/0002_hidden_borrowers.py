from typing import Any

from django.db import migrations


def move_to_household(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    chosen = apps.get_model("planning", "Preferences")._base_manager.filter(hides_borrowers=True)
    households = apps.get_model("access", "Household")._base_manager.using(database)
    households.filter(pk__in=chosen.using(database).values("pk")).update(hides_borrowers=True)


class Migration(migrations.Migration):
    dependencies = [
        ("access", "0019_hidden_borrowers"),
        ("planning", "0001_initial"),
    ]

    operations = [
        migrations.RunPython(move_to_household, migrations.RunPython.noop),
        migrations.RemoveField(model_name="preferences", name="hides_borrowers"),
    ]

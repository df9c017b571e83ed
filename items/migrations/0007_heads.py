from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from items.naming import fold, heads_of


def read_names_again(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    for name in ("Item", "Alias"):
        rows = apps.get_model("items", name)._base_manager
        for pk, saved_name in list(rows.values_list("pk", "name")):
            rows.filter(pk=pk).update(key=fold(saved_name), heads=heads_of(saved_name))


class Migration(migrations.Migration):
    dependencies = [("items", "0006_hidden_notes")]

    operations = [
        migrations.RemoveIndex(model_name="item", name="item_by_name"),
        migrations.AddIndex(
            model_name="item", index=models.Index(fields=["household", "key"], name="item_by_name")
        ),
        *(
            operation
            for name in ("item", "alias")
            for operation in (
                migrations.AddField(
                    model_name=name,
                    name="heads",
                    field=models.TextField(default="", editable=False),
                    preserve_default=False,
                ),
                migrations.AddIndex(
                    model_name=name,
                    index=models.Index(fields=["household", "heads"], name=f"{name}_by_heads"),
                ),
            )
        ),
        migrations.RunPython(read_names_again, migrations.RunPython.noop),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("access", "0005_name_question_flag"),
        ("items", "0009_large_households"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="item",
            name="item_by_name",
        ),
        migrations.AddIndex(
            model_name="alias",
            index=models.Index(
                fields=["household", "name_words", "id"], name="alias_by_name_words"
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["household_id", "occurred_at", "id"], name="events_by_time"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                fields=["household_id", "recorded_at", "id"], name="events_by_recording"
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                fields=["household_id", "kind", "occurred_at", "id"], name="events_by_kind"
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                fields=["household_id", "reporter", "occurred_at", "id"], name="events_by_reporter"
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("holder__isnull", False)),
                fields=["household_id", "holder", "occurred_at", "id"],
                name="events_by_holder",
            ),
        ),
        migrations.AddIndex(
            model_name="item",
            index=models.Index(fields=["household", "key", "owner"], name="item_by_name"),
        ),
        migrations.AddIndex(
            model_name="item",
            index=models.Index(fields=["household", "status", "reported_at"], name="item_by_age"),
        ),
        migrations.AddIndex(
            model_name="item",
            index=models.Index(
                fields=["household", "status", "open_status"], name="item_by_open_status"
            ),
        ),
        migrations.AddIndex(
            model_name="item",
            index=models.Index(fields=["household", "name_words", "id"], name="item_by_name_words"),
        ),
        migrations.AddIndex(
            model_name="item",
            index=models.Index(
                fields=["household", "place_words", "id"], name="item_by_place_words"
            ),
        ),
        migrations.AddIndex(
            model_name="item",
            index=models.Index(
                fields=["household", "holder_words", "id"], name="item_by_holder_words"
            ),
        ),
    ]

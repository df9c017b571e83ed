from typing import Any

from django.db import migrations, models


def note_past_edits(apps: Any, schema_editor: Any) -> None:
    """Until now, only the owner's side could edit a personal item, or describe it."""
    items = apps.get_model("items", "Item")._base_manager
    events = apps.get_model("items", "Event")._base_manager
    places = apps.get_model("items", "ListedPlace")._base_manager
    by_others = ~models.Q(reporter=models.F("item__first_reporter"))
    edits = events.filter(by_others, kind__in=["renamed", "merged", "access_changed"])
    items.filter(
        models.Q(pk__in=edits.values("item"))
        | models.Q(pk__in=places.filter(by_others).values("item"))
        | ~models.Q(notes="", chosen_category="")
    ).update(edited_by_others=True)


class Migration(migrations.Migration):
    dependencies = [
        ("items", "0011_counts_and_departures"),
    ]

    operations = [
        migrations.AddField(
            model_name="item",
            name="earlier_secrets_through",
            field=models.BigIntegerField(default=0, editable=False),
        ),
        migrations.AddField(
            model_name="item",
            name="edited_by_others",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AlterField(
            model_name="event",
            name="kind",
            field=models.CharField(
                choices=[
                    ("placed", "Placed"),
                    ("moved", "Moved"),
                    ("found", "Found"),
                    ("checked_out", "Checked out"),
                    ("checked_in", "Checked in"),
                    ("marked_missing", "Marked missing"),
                    ("home_set", "Home set"),
                    ("alias_added", "Alias added"),
                    ("gone", "Gone"),
                    ("used", "Used"),
                    ("counted", "Counted"),
                    ("loan_extended", "Loan extended"),
                    ("undone", "Undone"),
                    ("disputed", "Disputed"),
                    ("renamed", "Renamed"),
                    ("merged", "Merged"),
                    ("access_changed", "Access changed"),
                    ("owner_changed", "Owner changed"),
                ],
                max_length=16,
            ),
        ),
        migrations.RunPython(note_past_edits, migrations.RunPython.noop),
    ]

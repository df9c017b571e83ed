from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("items", "0010_indexes_for_large_households"),
    ]

    operations = [
        migrations.AddField(
            model_name="event",
            name="batch",
            field=models.CharField(blank=True, editable=False, max_length=32),
        ),
        migrations.AddField(
            model_name="event",
            name="goes_home",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="event",
            name="lender",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="event",
            name="quantity",
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="item",
            name="lender",
            field=models.CharField(blank=True, editable=False, max_length=200),
        ),
        migrations.AddField(
            model_name="item",
            name="quantity",
            field=models.PositiveIntegerField(editable=False, null=True),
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
                ],
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="item",
            name="status",
            field=models.CharField(
                choices=[
                    ("in_place", "In place"),
                    ("checked_out", "Checked out"),
                    ("missing", "Missing"),
                    ("unknown", "Unknown"),
                    ("gone", "Gone"),
                ],
                default="unknown",
                editable=False,
                max_length=16,
            ),
        ),
    ]

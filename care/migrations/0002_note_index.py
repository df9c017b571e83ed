"""The full-text index of notes, which each database keeps up to date by itself."""

from collections.abc import Callable
from typing import Any

from django.db import migrations

ADD = "INSERT INTO care_note_index(rowid, words) VALUES (new.id, new.words);"
REMOVE = "INSERT INTO care_note_index(care_note_index, rowid, words) VALUES ('delete', old.id, old.words);"

CREATE = {
    "sqlite": [
        # Keyed by the note's integer primary key, which VACUUM does not renumber.
        "CREATE VIRTUAL TABLE care_note_index USING fts5(words, content='care_note', content_rowid='id', columnsize=0, tokenize='porter unicode61 remove_diacritics 2')",
        f"CREATE TRIGGER care_note_added AFTER INSERT ON care_note BEGIN {ADD} END",
        f"CREATE TRIGGER care_note_erased AFTER DELETE ON care_note BEGIN {REMOVE} END",
        f"CREATE TRIGGER care_note_edited AFTER UPDATE ON care_note BEGIN {REMOVE} {ADD} END",
        "INSERT INTO care_note_index(care_note_index) VALUES ('rebuild')",
    ],
    "postgresql": [
        # Each word as it is written too, since English leaves out "will", "can" and "off".
        "ALTER TABLE care_note ADD COLUMN lexemes tsvector GENERATED ALWAYS AS (strip(to_tsvector('english', words) || to_tsvector('simple', words))) STORED",
        # With no pending list, which every search would have to read through.
        "CREATE INDEX care_note_index ON care_note USING gin (lexemes) WITH (fastupdate = off)",
    ],
}
DROP = {
    "sqlite": [
        "DROP TRIGGER care_note_added",
        "DROP TRIGGER care_note_erased",
        "DROP TRIGGER care_note_edited",
        "DROP TABLE care_note_index",
    ],
    "postgresql": [
        "ALTER TABLE care_note DROP COLUMN lexemes",
    ],
}


def running(statements: dict[str, list[str]]) -> Callable[[Any, Any], None]:
    def run(apps: Any, schema_editor: Any) -> None:
        for statement in statements[schema_editor.connection.vendor]:
            schema_editor.execute(statement)

    return run


class Migration(migrations.Migration):
    dependencies = [("care", "0001_initial")]

    operations = [migrations.RunPython(running(CREATE), running(DROP))]

import stat
from concurrent.futures import ThreadPoolExecutor

from django.db.utils import ConnectionHandler

from custody_site import datadir


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_sqlite_is_durable_erasing_and_private(load_settings, django_db_blocker):
    settings = load_settings()
    connection = ConnectionHandler(settings.DATABASES)["default"]
    with django_db_blocker.unblock(), connection.cursor() as cursor:
        cursor.execute("CREATE TABLE thing (name)")
        pragmas = [
            cursor.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("journal_mode", "synchronous", "secure_delete")
        ]
    modes = {path.name: mode(path) for path in settings.DATA_DIR.iterdir()}
    connection.close()
    assert pragmas == ["wal", 2, 1]
    assert connection.transaction_mode == "IMMEDIATE"
    assert {"secret_key", "custody.sqlite3", "custody.sqlite3-wal"} <= modes.keys()
    assert set(modes.values()) == {0o600}
    assert mode(settings.DATA_DIR) == 0o700


def test_only_an_empty_folder_is_tightened(tmp_path):
    (tmp_path / "empty").mkdir()
    for folder in (tmp_path, tmp_path / "empty"):
        folder.chmod(0o755)
        datadir.prepare(folder)
    assert (mode(tmp_path), mode(tmp_path / "empty")) == (0o755, 0o700)


def test_racing_starts_agree_on_one_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(datadir.secret_key, [tmp_path / "data"] * 8))
    assert keys == {datadir.secret_key(tmp_path / "data")}
    assert keys != {datadir.secret_key(tmp_path / "other")}


def test_an_empty_key_file_is_replaced(tmp_path):
    (tmp_path / "secret_key").touch()
    assert len(datadir.secret_key(tmp_path)) >= 50

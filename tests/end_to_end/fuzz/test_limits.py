"""Each limit, from just past it to far more than the capped process could hold."""

import itertools
import socket
import zipfile

import pytest

from tests.end_to_end.fuzz.conftest import MEMORY_CAP_KIB
from tests.support.client import RawClient
from tests.support.reporting import put

MEGABYTE = 1024 * 1024
TWICE_THE_CAP = 2 * MEMORY_CAP_KIB * 1024


@pytest.fixture
def client(server, members):
    with RawClient(server.mcp_url, members["Alex"]["token"]) as client:
        yield client


def event_count(server):
    return server.installation.query("SELECT count(*) FROM items_event")


def test_a_request_just_over_64_kib(client):
    response = client.send(b" " * (64 * 1024 + 1))
    assert response.status_code == 413
    assert "64 KiB" in response.text


@pytest.mark.parametrize("path", ["/mcp", "/api/v1/items/x/events/", "/accounts/login/"])
def test_a_huge_request_is_refused_before_it_has_been_sent(server, members, path):
    head = (
        f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\n"
        f"Authorization: Bearer {members['Alex']['token']}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {TWICE_THE_CAP}\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(head.encode() + b" " * 70_000)
        assert connection.recv(12) == b"HTTP/1.1 413"


@pytest.mark.parametrize("field", ["item_name", "location"])
@pytest.mark.parametrize(
    ("text", "told"),
    [("a" * 201, "200 characters"), ("in a " * 12_000, "200 characters"), ("a\x07b", "control")],
    ids=["just over", "far over", "control"],
)
def test_a_name_or_a_place(server, client, field, text, told):
    before = event_count(server)
    reply = put(client, **{"item_name": "the vase", "location": "in the hall", field: text})
    assert reply["status"] == "error"
    assert told in reply["speech"]
    assert event_count(server) == before


def test_the_twenty_first_alias(client):
    put(client, "the trolley", "in the yard")
    teach = {"item_name": "the trolley", "event_type": "alias_added"}
    replies = [client.call("record_item_event", **teach, alias=f"cart {n}") for n in range(21)]
    assert [reply["status"] for reply in replies] == ["ok"] * 20 + ["error"]
    assert "20" in replies[-1]["speech"]


def test_one_item_more_than_twenty_thousand(server, members):
    with RawClient(server.mcp_url, members["Sam"]["token"]) as sam:
        first = put(sam, "my marble", "in the jar", private=True)["item_id"]
        with server.installation.connect() as connection:
            columns = [c[0] for c in connection.execute("SELECT * FROM items_item").description]
            values = [f"{c} || n" if c in ("id", "name", "key") else c for c in columns]
            connection.execute(f"""
                WITH RECURSIVE copies(n) AS
                    (SELECT 1 UNION SELECT n + 1 FROM copies WHERE n < 19998)
                INSERT INTO items_item SELECT {", ".join(values)} FROM items_item, copies
                WHERE id = '{first}'
            """)
        assert put(sam, "my trombone", "in the jar")["status"] == "ok"
        before = event_count(server)
        assert "20,000 items" in put(sam, "my zither", "in the jar")["speech"]
        assert event_count(server) == before


def huge_file(path):
    with path.open("wb") as file:
        file.write(b"item,location\n")
        file.truncate(TWICE_THE_CAP)


def millions_of_rows(path):
    path.write_bytes(b"item,location\n" + b"a,b\n" * 2_500_000)


def millions_of_columns(path):
    path.write_bytes(b"item" + b",a" * 5_000_000 + b"\ndrill\n")


def workbook_that_unpacks_hugely(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", "")
        with archive.open("xl/sharedStrings.xml", "w") as part:
            part.writelines(itertools.repeat(bytes(MEGABYTE), 100))


@pytest.mark.parametrize(
    ("make", "told"),
    [
        (huge_file, "10 MB"),
        (millions_of_rows, "20,000 rows"),
        (millions_of_columns, "columns"),
        (workbook_that_unpacks_hugely, "unpack"),
    ],
)
def test_an_import(server, members, tmp_path, make, told):
    make(path := tmp_path / "things")
    before = event_count(server)
    result = server.run("import_items", path, "--member", members["Alex"]["member_id"], check=False)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert told in line
    assert event_count(server) == before

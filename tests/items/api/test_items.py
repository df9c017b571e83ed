import pytest
from drf_spectacular.validation import validate_schema
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from items.api.serializers import ReportSerializer
from items.models import Event
from tests.items.transfer.importer import run

MOVE = {"event_type": "moved", "location": "on the piano"}


def names(response):
    return [item["name"] for item in response.json()["results"]]


def test_the_schema_is_valid_and_needs_no_token(client):
    schema = client.get("/api/v1/schema/?format=json").json()
    validate_schema(schema)
    operations = [op["operationId"] for path in schema["paths"].values() for op in path.values()]
    assert sorted(operations) == [
        "add_event",
        "add_nickname",
        "cancel_booking",
        "get_ready",
        "list_bookings",
        "list_events",
        "list_items",
        "list_kits",
        "list_members",
        "plan_for_kit",
        "read_item",
        "read_past",
        "report_on_everything",
        "report_on_kit",
        "reserve_item",
        "set_item_access",
        "update_kit",
    ]


def test_an_item(api, sam, wallet):
    response = api(sam).get(f"items/{wallet}/")
    assert "no-store" in response["Cache-Control"]
    item = response.json()
    assert [holding["location"] for holding in item.pop("holdings")] == ["in Alex's coat"]
    assert {field: value for field, value in item.items() if value} == {
        "id": wallet,
        "name": "wallet",
        "owner": "Alex",
        "visibility": "shared",
        "category": "wallet",
        "state": "in_place",
        "location": "in Alex's coat",
        "reported_by": "Alex",
        "reported_at": "2026-03-12T15:00:00+00:00",
        "evidence": "reported",
    }


def test_pages_and_filters(api, alex):
    run(alex, "item,place,aliases,holder\naxe,shed,,\nmop,hall,,Pat\nsaw,shed,blade,")
    client = api(alex)
    assert client.get("items/", page_size=2).json()["count"] == 3
    assert names(client.get("items/", page_size=2, page=2)) == ["saw"]
    assert names(client.get("items/", name="the Blades")) == ["saw"]
    assert names(client.get("items/", state="checked_out")) == ["mop"]
    assert client.get("items/", page=9).status_code == 404
    assert client.get("items/", state="lost").status_code == 400


def test_a_report_reaches_voice_and_the_history(api, sam, wallet):
    client = api(sam)
    response = client.report(wallet, event_type="checked_out", due_at="2026-03-14")
    assert (response.status_code, response.json()["item"]["holder"]) == (201, "Sam")
    assert sam.locate("Alex's wallet").data.holder == "Sam"
    assert client.report(wallet, event_type="undone").json()["item"]["state"] == "in_place"
    history = client.get(f"items/{wallet}/events/").json()["results"]
    assert [(e["event_type"], e["channel"], e["undone"]) for e in history] == [
        ("undone", "api", False),
        ("checked_out", "api", True),
        ("placed", "voice", False),
    ]
    assert {e["id"] for e in history} == set(Event.unscoped.values_list("public_id", flat=True))


def test_a_retry_is_answered_as_the_first_time(api, alex, wallet):
    client = api(alex)
    first = client.report(wallet, **MOVE, operation_id="1")
    alex.put("my wallet", "in the car")
    again = client.report(wallet, **MOVE, operation_id="1")
    assert (again.status_code, again.json()) == (201, first.json())
    assert client.report(wallet, event_type="marked_missing", operation_id="1").status_code == 400
    assert Event.unscoped.count() == 3
    alex.forget("my wallet")
    assert client.report(wallet, **MOVE, operation_id="1").json() == {"event": None, "item": None}


def test_a_repeat_with_no_id_adds_nothing(api, alex, wallet):
    client = api(alex)
    assert [client.report(wallet, **MOVE).status_code for _ in "12"] == [201, 200]


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{", 400),
        (b"\xff\xfe\xfd", 400),
        (b"null", 400),
        (b"[]", 400),
        pytest.param(b"[" * 60_000, 400, id="deep"),
        pytest.param(b" " * 70_000, 413, id="large"),
        ({"event_type": "renamed"}, 400),
        ({"event_type": "moved", "location": "in the"}, 400),
        ({**MOVE, "occurred_at": "2999-01-01"}, 400),
        ({**MOVE, "private": True}, 403),
        ({**MOVE, "due_at": "2026-03-20"}, 400),
        ({**MOVE, "\ud800": 1}, 400),
        ({"event_type": "\ud800"}, 400),
    ],
)
def test_a_bad_report_stores_nothing(api, alex, wallet, body, status):
    assert api(alex).report(wallet, body).status_code == status
    assert Event.unscoped.count() == 1


def test_only_json_is_taken(api, alex, wallet):
    assert api(alex).report(wallet, "event_type=moved", "text/plain").status_code == 415


VALUES = st.text(max_size=8) | st.sampled_from([None, 1, [], {}, "\0", "\ud800", "0001-01-01"])


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
@given(
    kind=st.sampled_from(list(ReportSerializer().fields["event_type"].choices)),
    fields=st.dictionaries(st.sampled_from(list(ReportSerializer().fields)), VALUES, max_size=3),
    text=st.text(max_size=4),
)
def test_any_input_gets_a_declared_answer(api, alex, wallet, kind, fields, text):
    client = api(alex)
    assert client.report(wallet, {"event_type": kind, **fields}).status_code < 500
    assert client.get("items/", name=text, page=text, page_size=text).status_code < 500


@pytest.mark.parametrize("rows", [1, 12])
def test_queries_do_not_grow_with_the_rows(api, alex, wallet, rows, django_assert_num_queries):
    client = api(alex)
    run(alex, "item,aliases\n" + "\n".join(f"box {n},crate {n}" for n in range(rows)))
    for number in range(rows):
        client.report(wallet, event_type="moved", location=f"in box {number}")
    for path, queries in (("", 6), (f"{wallet}/", 5), (f"{wallet}/events/", 5)):
        with django_assert_num_queries(queries):
            assert client.get(f"items/{path}").status_code == 200


def test_counts_and_lenders(api, alex, wallet):
    client = api(alex)
    assert client.report(wallet, **MOVE, quantity=2).json()["item"]["quantity"] == 2
    assert client.report(wallet, event_type="used", quantity=-1).status_code == 400
    assert client.report(wallet, event_type="used").json()["event"]["quantity"] == 1
    assert client.report(wallet, **MOVE, quantity=0).json()["item"]["state"] == "gone"
    loan = client.report(wallet, event_type="checked_out", lender="my sister").json()
    assert loan["item"]["lender"] == loan["event"]["lender"] == "Alex's sister"
    client.report(wallet, event_type="checked_in")
    assert names(client.get("items/", state="gone")) == ["wallet"]


def test_moving_everything(api, alex, wallet):
    client, move = api(alex), {**MOVE, "from_location": "my coat", "confirmed": True}
    answers = [client.post("everything/events/", **move, operation_id="1").json() for _ in "123"]
    assert answers == [
        {"saved": saved, "count": 1, "item_ids": [wallet]} for saved in (False, True, True)
    ]
    assert alex.locate("my wallet").data.location == "on the piano"
    assert client.post("everything/events/", event_type="undone").status_code == 201
    assert alex.locate("my wallet").data.location == "in your coat"


def test_items_are_narrowed_and_tell_of_their_container(api, alex, wallet):
    alex.put("my coat", "in the car")
    alex.report("marked_missing", "the kite")
    alex.report("checked_out", "the saw", holder_id="Pat", due_at="2026-03-11")
    client = api(alex)
    assert names(client.get("items/", location="the car")) == ["coat", "wallet"]
    assert names(client.get("items/", owner_id="Alex")) == ["coat", "wallet"]
    assert names(client.get("items/", overdue="true")) == ["saw"]
    assert names(client.get("items/", since="2026-03-12T00:00Z")) == ["kite", "saw"]
    assert client.get(f"items/{wallet}/").json()["container_location"] == "in the car"


def test_search_guesses_as_voice_does_and_name_never_guesses(api, alex):
    alex.put("the glasses", "on the desk")

    for words in ("specs", "glases"):
        assert names(api(alex).get("items/", search=words)) == ["glasses"]
        assert names(api(alex).get("items/", name=words)) == []


def test_the_past(api, alex, wallet):
    for day in ("01", "03"):
        alex.put("my wallet", "in the car", occurred_at=f"2026-03-{day}")
    client, path = api(alex), f"items/{wallet}/past/"
    past = client.get(path, at="2026-03-02").json()
    assert (past["at"]["state"], past["at"]["location"]) == ("in_place", "in the car")
    assert [stay["location"] for stay in past["before"]] == ["in the car"]
    assert past["usual"][0] == {"location": "in the car", "count": 2}
    assert client.get(path, at="2026-02-01").json()["at"]["state"] == "unknown"
    assert client.get(path).json()["at"] is None
    assert client.get(path, at="lately").status_code == 400

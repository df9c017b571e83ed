"""The console, the calendar feed and the API."""

from access.models import Link
from access.updates.views import calendar_of
from planning.models import Booking
from tests.items.console.visitor import Visitor, item_called, url, words
from tests.planning.steps import FRIDAY, SATURDAY, SUNDAY, book, kit, ready
from tests.support.pictures import photograph


def test_nothing_shows_while_the_toolset_is_off(alex, api, sander, settings):
    settings.MCP_TOOLSETS = ["core"]
    visitor = Visitor(alex)
    assert [visitor.get(name).status_code for name in ("kits", "bookings")] == [404, 404]
    assert b"/book" not in visitor.get("item", item_called("sander")).content
    assert api(alex).get("kits/").status_code == 404


def test_a_kit_from_start_to_end(alex, sander):
    alex.put("the mask", "in the shed")
    visitor = Visitor(alex)
    assert "no record of the kayak" in visitor.send("kit_new", kit="floors", add="the kayak")
    visitor.send("kit_new", kit="floors", add="the sander")
    floors = kit(alex, "floors")
    visitor.send("kit_add", floors, add="the mask")
    alex.report("marked_missing", "the mask")
    assert "The mask Dropped The mask is missing." in visitor.read("kit", floors)
    assert "Pat has the floors kit. The mask is missing." in visitor.send(
        "kit_lend", floors, holder="Pat"
    )
    assert "The floors kit is back." in visitor.send("kit_return", floors)
    assert "booked the floors kit" in visitor.send("kit_book", floors, day=SATURDAY)
    visitor.send("kit_remove", floors, item_called("mask"))
    assert "no kits" in visitor.send("kit_remove", floors, item_called("sander"))


def test_a_booking_from_start_to_end(alex, sam, sander):
    item, visitor = item_called("sander"), Visitor(alex)
    visitor.send("item_book", item, day=FRIDAY, start="09:00", end="12:00", holder="Priya")
    assert "next free time" in Visitor(sam).send("item_book", item, day=FRIDAY)
    booking = Booking.unscoped.get()
    assert Visitor(sam).get("booking_cancel", booking).status_code == 403
    assert "Friday 13 March Due back The sander, with Priya" in visitor.send(
        "booking_collect", booking
    )
    book(alex, "the sander")
    assert "Booked" not in visitor.send("booking_cancel", Booking.unscoped.get(collection=None))


def test_calendars_leave_out_hidden_things_and_names(alex, sam, carol, api, sander):
    alex.put("my ring", "in the safe", private=True)
    book(alex, "my ring")
    book(alex, "the sander", SUNDAY, holder_id="Priya")
    alex.report("checked_out", "the sander", holder_id="Quentin", due_at=FRIDAY)

    def shown(person):
        feed = calendar_of(person.viewer().account).decode().replace("\r\n ", "")
        return [Visitor(person).read("bookings"), feed, api(person).get("bookings/").text]

    assert all("Priya" in text and " ring" not in text for text in shown(sam))
    assert " ring" not in shown(alex)[1]
    assert "DTEND;VALUE=DATE:20260316" in shown(alex)[1]
    assert Visitor(sam).get("planning_settings").status_code == 403
    Visitor(carol).send(
        "settings", name="Workshop", timezone=carol.member.household.timezone, hides_borrowers="on"
    )
    assert not any(name in text for text in shown(sam) for name in ("Priya", "Quentin", "Alex"))
    assert all("Priya" in text for text in shown(carol))


def test_the_api(alex, sam, outsider, api, sander):
    mine = api(alex)
    kit_id = mine.post("kits/", kit="floors", add=["the sander"]).json()["id"]
    assert api(outsider).get(f"kits/{kit_id}/plan/").status_code == 404
    assert mine.get(f"kits/{kit_id}/plan/").json()["steps"][0]["name"] == "The sander"
    booked = api(sam).post("bookings/", item_name="the floors kit", starts_at=SATURDAY).json()
    refused = mine.post("bookings/", item_name="the sander", starts_at=SATURDAY)
    assert (refused.status_code, refused.json()["next_free_at"][:10]) == (409, SUNDAY)
    lend = {"event_type": "checked_out", "holder_id": "Pat"}
    assert mine.post(f"kits/{kit_id}/events/", **lend).json()["wanted"] == "confirmed"
    assert mine.post(f"kits/{kit_id}/events/", **lend, confirmed=True).json()["item_ids"] == [
        sander
    ]
    address = f"/api/v1/bookings/{booked['bookings'][0]['id']}/"
    assert [api(who).client.delete(address).status_code for who in (outsider, alex, sam)] == [
        404,
        403,
        204,
    ]


def test_the_calendar_says_when_a_booking_cannot_be_kept(alex, sam, sander):
    book(alex, "the sander", SUNDAY, holder_id="my brother")
    assert "not free" not in Visitor(sam).read("bookings")
    book(alex, "the sander", SUNDAY, holder_id="my brother", cancel=True)
    book(sam, "the sander")
    sam.report("checked_out", "the sander")
    assert "not free" not in Visitor(sam).read("bookings")
    sam.report("checked_in", "the sander")
    alex.report("out_of_service", "the sander")
    page = Visitor(sam).read("bookings")
    assert "not free The sander, for you, on 14 March. The sander is out of service." in page


def test_the_console_steps_through_a_plan(alex, clinic):
    visitor, plan = Visitor(alex), kit(alex, "the clinic")
    photo = photograph(alex, "hat")
    first = visitor.client.post(url("kit_ready", plan))
    assert "First, the hat. It was last reported in the hall" in words(first)
    assert url("photo_jpeg", photo) in first.text
    assert "Next, the torch" in visitor.send("kit_ready", plan, turn=1, result="found")
    assert "Next, the torch" in visitor.send("kit_ready", plan, turn=1, result="skip")
    assert "Let's look for the torch" in visitor.send("kit_ready", plan, turn=2, result="not_found")
    slip = visitor.send("kit_ready", plan, turn=3, result="skip", found_location="in the van")
    assert "only with a find" in slip
    found = visitor.send("kit_ready", plan, turn=3, result="found", found_location="in the van")
    assert "I've saved that. Next," in found
    assert alex.locate("the torch").data.location == "in the van"
    assert "stopped getting ready" in visitor.send("kit_ready", plan, turn=4, result="cancel")


def test_the_api_and_the_tool_step_through_a_plan_with_photos(alex, outsider, api, clinic):
    photograph(alex, "hat")
    mine, path = api(alex), f"kits/{kit(alex, 'the clinic').pk}/plan/"
    assert api(outsider).post(path).status_code == mine.post(path, result="skip").status_code == 404
    stage = mine.post(path).json()
    assert stage["photos"] == [one.src for one in ready(alex).pictures] != []
    for _ in range(4):
        mine.post(path, result="found", turn=stage["turn"])
        stage = mine.post(path, result="found", turn=stage["turn"]).json()
    assert (stage["words"], stage["item_id"]) == ("That's everything. You're ready.", None)
    assert {step["status"] for step in stage["steps"]} == {"packed"}


def test_a_heading_says_whose_bag_it_is(alex, sam):
    alex.put("the pass", "in my bag")
    alex.call("update_kit", kit="bus", add=["the pass"])
    assert "my bag" not in Visitor(sam).read("kit", kit(sam, "bus"))
    assert "In your bag The pass" in Visitor(alex).read("kit", kit(alex, "bus"))


def test_a_plan_in_the_console_is_not_listed_as_a_talk_page(alex, clinic):
    Visitor(alex).send("kit_ready", kit(alex, "the clinic"))
    assert Link.unscoped.exclude(pk=alex.link.pk).filter(label="Console").exists()


def test_the_api_warns_of_a_booking_made_since_a_return_that_is_undone(alex, sam, api, sander):
    client, events = api(alex), f"items/{sander}/events/"
    client.post(events, event_type="checked_out", holder_id="Pat")
    assert "warnings" not in client.post(events, event_type="checked_in").json()
    book(sam, "the sander")
    undone = client.post(events, event_type="undone").json()
    assert undone["warnings"] == ["The sander is booked for Sam on Saturday."]

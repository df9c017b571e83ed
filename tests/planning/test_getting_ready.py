import json
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from urllib.parse import parse_qs, urlsplit

import pytest

from care.models import Task
from care.services.spending import avoid
from planning.forecast import fetch_due_forecasts
from planning.models import Outing
from tests.conftest import NOW
from tests.planning.steps import FRIDAY, book, choose, ready, walk


def names(replies):
    return [reply.data.item_name for reply in replies[:-1]]


def test_things_come_one_at_a_time_and_room_by_room(alex, clinic):
    replies = walk(alex)
    assert names(replies) == ["hat", "torch", "glasses", "folder"]
    assert replies[0].speech == "First, the hat. It was last reported in the hall just now."
    assert replies[-1].speech == "That's everything. You're ready."


def test_asking_again_resumes_and_a_retry_takes_one_step(alex, clinic):
    ready(alex)
    for _ in range(2):
        ready(alex, "found", operation_id="once")
    assert ready(alex).data.item_name == "torch"


@pytest.mark.parametrize(
    ("happening", "why"),
    [
        (lambda sam: sam.report("checked_out", "the torch"), "Sam has the torch."),
        (lambda sam: sam.report("marked_missing", "the torch"), "The torch is missing."),
        (lambda sam: sam.report("out_of_service", "the torch"), "The torch is out of service."),
        (lambda sam: book(sam, "the torch", "2026-03-12T16:00"), "The torch is booked for Sam."),
    ],
)
def test_a_thing_that_is_away_gives_way_or_is_named(alex, sam, clinic, happening, why):
    ready(alex)
    happening(sam)
    told = ready(alex, "found")
    assert why in told.speech
    assert told.data.lacking == ["torch"]
    alex.put("the spare torch", "in the garage", new_item=True)
    replanned = ready(alex, "repeat")
    assert sorted(replanned.data.marks) == ["", "", "", "added", "dropped"]
    assert ready(alex, explain=True).speech == f"{why} Take the spare torch instead."


def test_why_reads_the_record_and_not_the_present(alex, sam, clinic):
    sam.report("checked_out", "the torch", holder_id="Pat")
    ready(alex)
    sam.report("checked_in", "the torch")
    assert ready(alex, explain=True).speech == "Pat has the torch, Sam said."
    assert ready(alex, "found").data.changes[1:] == ["The torch is free again."]


def test_nothing_personal_or_hidden_stands_in(alex, sam):
    alex.put("my blue inhaler", "in the hall")
    alex.put("my brown inhaler", "in the hall", new_item=True)
    alex.put("the torch", "in the hall")
    sam.put("my spare torch", "in my van", private=True, new_item=True)
    alex.call("update_kit", kit="the clinic", add=["my blue inhaler", "the torch"])
    for name in ("my blue inhaler", "the torch"):
        alex.report("marked_missing", name)
    assert ready(alex).data.marks == ["dropped", "dropped"]


def test_a_plan_loses_what_is_hidden_or_forgotten_and_hides_borrowers(alex, sam, carol, clinic):
    choose(carol, hides_borrowers=True)
    alex.report("checked_out", "the torch", holder_id="Priya")
    assert "Someone has the torch." in ready(sam).data.changes
    alex.set_access("my glasses", "private")
    told = str([ready(sam, explain=True), ready(sam, "found")])
    assert not any(word in told for word in ("glasses", "Priya", "Alex"))
    carol.forget("the torch")
    assert not Outing.unscoped.exists()


def test_it_isnt_there_starts_a_search_which_comes_back(alex, clinic):
    ready(alex)
    search = ready(alex, "not_found")
    assert search.next_action == "continue_lost_mode"
    found = alex.answer("found", found_location="under the sofa")
    assert (found.next_action, found.speech[-1]) == ("get_ready", "?")
    assert ready(alex, "repeat").data.progress[:2] == ["packed", "offered"]
    reply = ready(alex, "not_found")
    while reply.data.search_session_id:
        reply = ready(alex, "not_found")
    assert (len(reply.data.lacking), reply.next_action) == (1, "get_ready")


def test_what_has_run_out_is_offered_but_never_bought(alex, carol, settings):
    alex.put("the peanuts", "in the larder", quantity=1)
    alex.call("update_kit", kit="the clinic", add=["the peanuts"])
    alex.report("used", "the peanuts", quantity=1)
    assert ready(alex).data.to_buy is None
    settings.MCP_TOOLSETS = ["core", "care", "planning"]
    offer = ready(alex, "found")
    assert (offer.next_action, offer.data.to_buy) == ("request_purchase", "peanuts")
    unasked = alex.call("request_purchase", what="peanuts", confirmed=True)
    assert unasked.status == "confirmation_required"
    assert not Task.unscoped.exists()
    avoid(carol.viewer(), name="peanuts", reason="Nora is allergic")
    assert ready(alex).data.to_buy is None


class Weather(BaseHTTPRequestHandler):
    """A stand-in for Open-Meteo. It is dry today, wet and cold tomorrow, and always light."""

    def do_GET(self):
        address = urlsplit(self.path)
        self.server.asked.append(parse_qs(address.query))
        hours = range(48)
        towns = [
            {"name": "Perth", "country": "Australia", "latitude": -32, "longitude": 116},
            {"name": "Perth", "admin1": "Scotland", "latitude": 56, "longitude": -3},
        ]
        hourly = {
            "time": [int(NOW.timestamp()) + 3600 * hour for hour in hours],
            "temperature_2m": [15 if hour < 9 else 2 for hour in hours],
            "precipitation_probability": [0 if hour < 9 else 90 for hour in hours],
            "is_day": [1 for _ in hours],
        }
        body = {"results": towns} if address.path == "/v1/search" else {"hourly": hourly}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(self.server.nonsense or json.dumps(body).encode())

    def log_message(self, *unused):
        pass


@pytest.fixture
def weather(settings, alex, clinic):
    alex.call("update_kit", kit="the clinic", add=["the hat"], when="rain")
    alex.call("update_kit", kit="the clinic", add=["the torch"], when="dark")
    with HTTPServer(("127.0.0.1", 0), Weather) as stand_in:
        stand_in.asked, stand_in.nonsense = [], b""
        settings.GEOCODING_URL = f"http://127.0.0.1:{stand_in.server_port}/v1/search"
        settings.FORECAST_URL = f"http://127.0.0.1:{stand_in.server_port}/v1/forecast"
        Thread(target=stand_in.serve_forever, args=[0.01]).start()
        yield stand_in
        stand_in.shutdown()


def test_the_forecast_is_fetched_only_for_a_town_and_never_by_a_call(alex, carol, weather, clock):
    fetch_due_forecasts()
    choose(carol, town="Perth, Scotland")
    assert walk(alex)[0].speech.startswith("I have no forecast. First, your glasses.")
    assert weather.asked == []
    for _ in range(2):
        fetch_due_forecasts()
    assert [asked.get("latitude") for asked in weather.asked] == [None, ["56"]]
    assert names(walk(alex)) == ["glasses", "folder"]
    assert walk(alex, at=FRIDAY)[0].data.changes == ["Rain is forecast, so I added the hat."]
    clock.shift(timedelta(hours=13))
    stale = ready(alex)
    assert stale.data.has_forecast is False
    assert stale.data.changes == ["It may be dark, so I added the torch."]


@pytest.mark.parametrize("nonsense", [b"<html>", b"{}", b'{"results": [{"name": 1}]}', b"[]"])
def test_a_bad_answer_is_no_forecast(alex, carol, weather, nonsense):
    weather.nonsense = nonsense
    choose(carol, town="Perth")
    fetch_due_forecasts()
    assert ready(alex).data.has_forecast is False


def test_the_longest_place_still_fits_a_step(alex, sam):
    place = "in the blue box behind the old paint tins on the top shelf at the far back left"
    alex.put("my blood pressure record book", place)
    alex.put("the torch", "in the hall")
    alex.call("update_kit", kit="the clinic", add=["my blood pressure record book", "the torch"])
    sam.report("checked_out", "the torch", holder_id="the man from the allotments")
    first, last = walk(alex)
    assert place in first.speech
    assert "torch" in last.speech


def test_a_packed_thing_that_is_then_taken_is_not_counted_on(alex, sam, clinic):
    ready(alex)
    ready(alex, "found")
    sam.report("checked_out", "the hat")
    sam.report("marked_missing", "the torch")
    # Having the torch in hand outweighs the earlier report that it was missing.
    assert "Sam has the hat." in ready(alex, "found").speech
    assert walk(alex)[-1].speech == "That's all, without the hat."


def test_leaving_now_is_not_planned_for_a_time_given_earlier(alex, sam, clinic):
    book(sam, "the hat", FRIDAY)
    assert ready(alex, at=FRIDAY).data.lacking == ["hat"]
    assert ready(alex, "found").data.lacking == ["hat"]
    assert ready(alex).data.lacking is None


def test_a_misheard_kit_is_noticed(alex, sam, clinic):
    alex.put("my ring", "in the safe", private=True)
    assert "a new kit" in alex.call("update_kit", kit="proposal", add=["my ring"]).speech
    told = ready(sam, kit="the hospital").speech
    assert told == "I don't have a kit of that name. I have the clinic kit."


@pytest.mark.parametrize("slip", ["found", "skip"])
def test_undo_takes_back_an_answer_and_not_an_earlier_report(alex, clinic, slip):
    ready(alex)
    alex.put("the folder", "in the car")
    ready(alex, slip)
    assert alex.report("undone").speech.startswith("Undone. First, the hat.")
    assert alex.locate("the folder").data.location == "in the car"
    assert names(walk(alex)) == ["hat", "torch", "folder", "glasses"]


def test_undo_says_how_to_end_a_plan_only_while_it_is_under_way(alex, clinic):
    ready(alex)
    assert 'say "stop"' in alex.report("undone").speech
    ready(alex, "cancel")
    assert alex.report("undone").speech == "I can't undo your last change, so nothing changed."


def test_a_name_given_once_at_a_shared_speaker_lasts_for_the_plan(alex, kitchen, clinic):
    book(alex, "the torch", "2026-03-12T16:00")
    ready(kitchen.saying_they_are("Alex"))
    assert ready(kitchen, "found").data.item_name == "torch"
    assert ready(kitchen.saying_they_are("Sam"), "found").status == "not_found"
    assert ready(kitchen).data.item_name == "hat"


def test_nobody_else_can_make_somebody_leave_without_their_glasses(alex, sam, kitchen, clinic):
    assert book(sam, "Alex's glasses", "2026-03-12T15:30").status == "ok"
    glasses = ["Alex's glasses"]
    assert sam.call("update_kit", kit="the clinic", add=glasses).status == "ok"
    for change in ({"remove": glasses}, {"add": glasses, "when": "rain"}):
        assert sam.call("update_kit", kit="the clinic", **change).status == "forbidden"
        assert kitchen.call("update_kit", kit="the clinic", **change).data.wanted == "speaker_name"
    assert "glasses" in [reply.data.item_name for reply in walk(alex)]
    assert sam.call("update_kit", kit="the clinic", remove=["the hat"]).status == "ok"
    assert alex.call("update_kit", kit="the clinic", remove=glasses).status == "ok"


def test_weather_that_is_told_of_is_answered_at_once(alex, clinic):
    for name, when in (("umbrella", "rain"), ("scarf", "cold")):
        alex.put(name, "in the porch")
        alex.call("update_kit", kit="clinic", add=[name], when=when)
    assert "I added the umbrella" in ready(alex, weather="rain").speech
    assert "I added the scarf" in alex.call("get_ready", weather="cold").speech
    assert "nothing for the dark" in alex.call("get_ready", weather="dark").speech


@pytest.mark.parametrize("also", [{"weather": "rain"}, {"result": "found"}, {"at": FRIDAY}])
def test_what_comes_with_a_why_is_refused_and_not_dropped(alex, clinic, also):
    ready(alex)
    assert "not both" in ready(alex, explain=True, **also).speech

"""The people in every test, each of whom calls the tools through the real runner."""

import re

from jsonschema import Draft202012Validator

from access.models import Link, Member
from access.viewer import Source, viewer_for_member
from skill.server.runner import run_tool
from skill.tools import enabled_tools
from tests.support.factories import HouseholdFactory, LinkFactory, MemberFactory

MAX_WORDS = 25
UNSPEAKABLE = re.compile(r"\b[a-z]+_[0-9a-z_]+|\d{4}-\d\d-\d\d|\bNone\b|  ")
_validators = {}


def check_reply(tool, reply):
    """What holds for every reply, whatever the test is about."""
    if tool.name not in _validators:
        _validators[tool.name] = Draft202012Validator(tool.output_schema)
    _validators[tool.name].validate(reply.as_json())
    assert reply.status != "error" or "Something went wrong" not in reply.speech, "a fault"
    if reply.status in ("clarification_required", "confirmation_required"):
        answers = {reply.data.wanted, *(reply.data.if_no or ())}
        assert answers <= set(tool.arguments.model_fields), (answers, reply.speech)
    assert 0 < len(reply.speech.split()) <= MAX_WORDS, reply.speech
    assert not UNSPEAKABLE.search(reply.speech), reply.speech


class Person:
    """A member or shared speaker, talking on one link."""

    def __init__(self, member, link=None, **always):
        self.member = member
        self.link = link or LinkFactory(member=member)
        self.always = always

    def saying_they_are(self, name):
        return Person(self.member, self.link, speaker_name=name)

    def on_another_device(self):
        return Person(self.member)

    def viewer(self, source=Source.CONSOLE):
        """As if signed in, for calling services directly."""
        return viewer_for_member(Member.unscoped.get(pk=self.member.pk), source)

    def call(self, tool_name, **arguments):
        tool = enabled_tools()[tool_name]
        link = Link.unscoped.select_related("household", "member").get(pk=self.link.pk)
        reply = run_tool(tool, {**self.always, **arguments}, link)
        check_reply(tool, reply)
        return reply

    def report(self, event_type, item_name=None, location=None, **arguments):
        return self.call(
            "record_item_event",
            event_type=event_type,
            item_name=item_name,
            location=location,
            **arguments,
        )

    def put(self, item_name, location, **arguments):
        return self.report("placed", item_name, location, **arguments)

    def locate(self, item_name=None, **arguments):
        return self.call("locate_item", item_name=item_name, **arguments)

    def search(self, item_name, **arguments):
        return self.call("start_lost_mode", item_name=item_name, **arguments)

    def answer(self, result, **arguments):
        return self.call("continue_lost_mode", result=result, **arguments)

    def confirming(self, tool_name, **arguments):
        """Both calls of a confirmed action."""
        question = self.call(tool_name, **arguments)
        assert question.status == "confirmation_required", question.speech
        return self.call(tool_name, confirmed=True, **arguments)

    def set_access(self, item_name, visibility, *allowed):
        return self.confirming(
            "set_item_access",
            item_name=item_name,
            visibility=visibility,
            allowed_user_ids=list(allowed),
        )

    def forget(self, item_name):
        return self.confirming("forget_item", item_name=item_name)


class Cast:
    """One household: an owner, a housemate, a caregiver, a managed member and a shared speaker."""

    def __init__(self, **household):
        self.household = HouseholdFactory(**household)
        self.alex = self.add("Alex")
        self.sam = self.add("Sam")
        self.carol = self.add("Carol", caregiver=True)
        self.nora = self.add("Nora", managed=True)
        self.kitchen = self.add("Kitchen", speaker=True)

    def add(self, name, **traits):
        return Person(MemberFactory(household=self.household, name=name, **traits))

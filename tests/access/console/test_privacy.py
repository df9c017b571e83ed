import re
from datetime import UTC, datetime

import pytest

from access.models import AuditEntry, Link, Trust
from access.services.members import change_role, grant_trust
from access.wording import describe
from tests.access.console.browsing import audited, queries_for, signed_in
from tests.support.factories import LinkFactory

PRIVACY, DEVICES = "/console/privacy/", "/console/devices/"


def test_trust_opens_private_items_until_it_is_withdrawn(alex, carol):
    alex.put("my diary", "under the bed", private=True)
    LinkFactory(member=carol.member, label="Bedside clock")
    client = signed_in(alex)
    client.get(f"{PRIVACY}trust/{carol.member.pk}/")
    before = client.get(PRIVACY).text
    assert "Only you can find" in before
    assert "Bedside clock" not in before

    trusting = client.post(f"{PRIVACY}trust/{carol.member.pk}/", follow=True).text
    assert "found by you and Carol." in trusting
    assert "Bedside clock" in trusting
    assert carol.locate("Alex's diary").status == "ok"
    assert "Alex chose to trust you." in signed_in(carol).get(PRIVACY).text

    after = client.post(f"{PRIVACY}stop-trusting/{carol.member.pk}/", follow=True).text
    assert "You stopped trusting Carol." in after
    assert carol.locate("Alex's diary").status == "not_found"


def test_only_another_caregiver_can_be_trusted(alex, sam, carol):
    for who, whom in ((alex, sam), (carol, carol)):
        assert signed_in(who).post(f"{PRIVACY}trust/{whom.member.pk}/").status_code == 403
    assert not Trust.unscoped.exists()


def test_a_member_learns_why_their_trust_ended(home, alex, carol):
    dana = home.add("Dana", caregiver=True)
    grant_trust(alex.viewer(), caregiver=carol.member)
    change_role(dana.viewer(), member=carol.member, role="member")
    page = signed_in(alex).get(PRIVACY).text
    assert "Only you can find" in page
    assert "Dana made Carol a member" in page


@pytest.mark.parametrize("reader", ["sam", "carol"])
def test_no_page_differs_with_hidden_items_or_the_trust_of_others(home, alex, clock, reader):
    dana = home.add("Dana", caregiver=True)
    grant_trust(home.sam.viewer(), caregiver=dana.member)
    client = signed_in(getattr(home, reader))
    paths = ["/console/people/", DEVICES, PRIVACY, "/console/settings/"]
    for person in (alex, dana, home.sam, home.carol, home.nora):
        one = person.member.pk
        ends = ("", "profile/", "role/", "invite/", "deactivate/")
        paths += [f"/console/people/{one}/{end}" for end in ends]
        paths += [f"{PRIVACY}trust/{one}/", f"{PRIVACY}stop-trusting/{one}/"]
        paths += [f"{DEVICES}{person.link.pk}/unlink/"]

    def every_page():
        pages = {path: client.get(path) for path in paths}
        without_csrf = re.compile(r'value="\w{64}"')
        return {path: (r.status_code, without_csrf.sub("", r.text)) for path, r in pages.items()}

    before = every_page()
    assert alex.put("my diary", "under the bed", private=True).status == "ok"
    grant_trust(alex.viewer(), caregiver=dana.member)
    assert every_page() == before

    grant_trust(getattr(home, reader).viewer(), caregiver=dana.member)
    change_role(dana.viewer(), member=alex.member, role="caregiver")
    assert every_page() != before


def test_a_device_shows_its_last_use_in_the_households_zone(home, carol):
    home.household.timezone = "Asia/Tokyo"
    home.household.save()
    used = datetime(2026, 3, 12, 16, 20, tzinfo=UTC)
    Link.unscoped.filter(pk=home.nora.link.pk).update(last_used_at=used)
    page = signed_in(carol).get(DEVICES).text
    assert "13 Mar 2026, about 1 am" in page
    assert "Anyone, as Kitchen" in page


def test_who_may_unlink_what(alex, sam, carol, kitchen):
    def unlink(who, link):
        return signed_in(who).post(f"{DEVICES}{link.pk}/unlink/").status_code

    made_by_alex = LinkFactory(member=kitchen.member, made_by=alex.member.user)
    assert unlink(alex, sam.link) == 404
    assert unlink(alex, kitchen.link) == 403
    assert audited() == []

    assert unlink(alex, alex.link) == unlink(alex, made_by_alex) == unlink(carol, sam.link) == 302
    ended = Link.unscoped.exclude(revoked_at=None)
    assert set(ended) == {alex.link, made_by_alex, sam.link}
    assert sam.link.pk not in signed_in(carol).get(DEVICES).text
    assert "Carol unlinked “Test device” for you." in signed_in(sam).get(PRIVACY).text


@pytest.mark.parametrize("kind", AuditEntry.Kind)
def test_every_kind_of_change_has_a_sentence(alex, sam, kind):
    for actor in (None, alex.member, sam.member):
        entry = AuditEntry(kind=kind, actor=actor, subject=sam.member, link=sam.link)
        assert re.fullmatch(r"[A-Z]\S*( [^\s_{]+)+\.", describe(entry, alex.viewer()))


@pytest.mark.parametrize(
    ("path", "queries"),
    [("/console/people/", 6), (DEVICES, 6), (PRIVACY, 9), ("/console/people/{}/", 9)],
)
def test_queries_do_not_grow_with_the_rows(home, carol, path, queries):
    client, path = signed_in(carol), path.format(carol.member.pk)
    for number in range(3):
        added = home.add(f"Person {number}", caregiver=True)
        grant_trust(carol.viewer(), caregiver=added.member)
        grant_trust(added.viewer(), caregiver=carol.member)
        LinkFactory(member=carol.member, made_by=carol.member.user)
        assert queries_for(client, path) == queries

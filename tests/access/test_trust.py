import pytest

from access.errors import Forbidden, Invalid
from access.models import AuditEntry, Role
from access.scope import viewing_as
from access.services.members import change_role, grant_trust, withdraw_trust
from access.viewer import viewer_for_link


@pytest.fixture(autouse=True)
def journal(alex):
    alex.put("my journal", "under the bed", private=True)


def test_trust_opens_a_members_hidden_items_until_it_is_withdrawn(alex, carol):
    assert carol.locate("Alex's journal").status == "not_found"
    grant_trust(alex.viewer(), caregiver=carol.member)
    assert carol.locate("Alex's journal").data.location == "under the bed"
    withdraw_trust(alex.viewer(), caregiver=carol.member)
    assert carol.locate("Alex's journal").status == "not_found"


def test_only_a_caregiver_can_be_trusted(alex, sam):
    with pytest.raises(Invalid):
        grant_trust(alex.viewer(), caregiver=sam.member)


def test_trust_is_not_granted_from_a_device(alex, carol):
    with pytest.raises(Forbidden):
        grant_trust(viewer_for_link(alex.link), caregiver=carol.member)


def test_a_managed_member_trusts_the_caregivers_and_nobody_else(nora, carol, sam):
    nora.put("my letters", "in the wardrobe", private=True)

    assert carol.locate("Nora's letters").status == "ok"
    assert sam.locate("Nora's letters").status == "not_found"


def test_regaining_the_role_does_not_regain_the_trust(home, alex, carol):
    dana = home.add("Dana", caregiver=True)
    grant_trust(alex.viewer(), caregiver=dana.member)

    change_role(carol.viewer(), member=dana.member, role=Role.MEMBER)
    change_role(carol.viewer(), member=dana.member, role=Role.CAREGIVER)

    assert dana.locate("Alex's journal").status == "not_found"


def test_whom_somebody_trusts_is_audited_for_those_two_alone(alex, sam, carol):
    grant_trust(alex.viewer(), caregiver=carol.member)

    def sees_it(person):
        with viewing_as(person.viewer()):
            return AuditEntry.objects.filter(kind="trust_granted").exists()

    assert [sees_it(person) for person in (alex, carol, sam)] == [True, True, False]

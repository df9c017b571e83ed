import factory

from access.models import Household, Link, Member, Role, User


class UnscopedFactory(factory.django.DjangoModelFactory):
    class Meta:
        abstract = True

    @classmethod
    def _get_manager(cls, model_class):
        return model_class.unscoped


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda number: f"login{number}")


class HouseholdFactory(UnscopedFactory):
    class Meta:
        model = Household

    name = "Maple Street"
    timezone = "Europe/London"


class MemberFactory(UnscopedFactory):
    class Meta:
        model = Member

    class Params:
        caregiver = factory.Trait(role=Role.CAREGIVER)
        managed = factory.Trait(user=None)
        speaker = factory.Trait(role=Role.SPEAKER, user=None)

    household = factory.SubFactory(HouseholdFactory)
    user = factory.SubFactory(UserFactory)
    name = "Alex"


class LinkFactory(UnscopedFactory):
    class Meta:
        model = Link

    member = factory.SubFactory(MemberFactory)
    household = factory.SelfAttribute("member.household")
    label = "Test device"

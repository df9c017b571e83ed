"""The household's people, and which of them can find an item."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from access.errors import NotFound
from access.models import Member
from access.viewer import current_viewer
from items.api.base import ScopedView
from items.api.serializers import ItemSerializer, RequestSerializer, ViewersSerializer, problems
from items.models import Visibility
from items.services.access_requests import (
    MAX_CHOSEN,
    AccessChange,
    AccessRequest,
    AskToChangeAccess,
    change_access,
)
from items.services.names import teach_nickname


def _names(help_text: str) -> serializers.ListField:
    name = serializers.CharField(max_length=200)
    return serializers.ListField(
        child=name, default=list, max_length=MAX_CHOSEN, help_text=help_text
    )


class NicknameSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    said_by = serializers.CharField(
        allow_null=True, help_text="Whose kinship word it is. Null if it holds for everyone."
    )


class MemberSerializer(ViewersSerializer):
    id = serializers.CharField()
    name = serializers.CharField()
    nicknames = NicknameSerializer(many=True)

    def to_representation(self, instance: Member) -> dict[str, Any]:
        nicknames = [
            {"name": name, "said_by": self.words.person(pk)} for name, pk in instance.nicknames
        ]
        return {"id": instance.pk, "name": instance.name, "nicknames": nicknames}


class NewNicknameSerializer(RequestSerializer):
    name = serializers.CharField(max_length=200)
    speaker_name = serializers.CharField(
        required=False, max_length=200, help_text="Who says it, for a kinship word."
    )


class AccessRequestSerializer(RequestSerializer):
    visibility = serializers.ChoiceField(Visibility.values)
    allowed_user_ids = _names("For restricted: the names or ids of who else may find it.")
    hidden_from = _names("For restricted: every member may find it but these.")
    confirmed = serializers.BooleanField(
        default=False, help_text="True to go ahead with what was asked in the last five minutes."
    )


class AccessChangeSerializer(serializers.Serializer[Any]):
    confirmation_required = serializers.BooleanField(help_text="True if nothing has changed yet.")
    viewers = serializers.ListField(
        child=serializers.CharField(),
        allow_null=True,
        help_text="Who can find it afterwards. Null for the whole household.",
    )
    item = ItemSerializer()


class MemberList(ScopedView):
    serializer_class = MemberSerializer

    @extend_schema(
        operation_id="list_members", responses={200: MemberSerializer(many=True), **problems()}
    )
    def get(self, request: Request) -> Response:
        """The household's present members, with their nicknames."""
        return self.page_of(current_viewer().roster.active_people)


class MemberNicknames(ScopedView):
    serializer_class = MemberSerializer

    @extend_schema(
        operation_id="add_nickname",
        request=NewNicknameSerializer,
        responses={201: MemberSerializer, **problems(400, 403, 413, 415)},
    )
    def post(self, request: Request, member_id: str) -> Response:
        """Teach a nickname. A kinship word, such as "Mum", holds for its speaker alone."""
        given = self.validated(NewNicknameSerializer, request.data)
        with self.calling(given) as viewer:
            if viewer.roster.by_id.get(member_id) not in viewer.roster.active_people:
                raise NotFound(_("There is no such person in this household."))
            teach_nickname(viewer, person=member_id, name=given["name"])
            member = self.get_serializer(Member.objects.get(pk=member_id)).data
        return Response(member, status.HTTP_201_CREATED)


class ItemAccess(ScopedView):
    serializer_class = AccessChangeSerializer

    @extend_schema(
        operation_id="set_item_access",
        request=AccessRequestSerializer,
        responses={200: AccessChangeSerializer, **problems(400, 403, 413, 415)},
    )
    def post(self, request: Request, item_id: str) -> Response:
        """Change who can find an item. The first call only says what would happen."""
        given = self.validated(AccessRequestSerializer, request.data)
        asked = AccessRequest(
            Visibility(given["visibility"]),
            allowed=given["allowed_user_ids"],
            hidden_from=given["hidden_from"],
        )
        try:
            with self.calling(given) as viewer:
                change = change_access(viewer, item=self.get_item(), request=asked)
                return self._answer(change, is_done=True)
        except AskToChangeAccess as question:
            return self._answer(question.change, is_done=False)

    def _answer(self, change: AccessChange, *, is_done: bool) -> Response:
        viewers = None if change.finders is None else [person.name for person in change.finders]
        answer = {"confirmation_required": not is_done, "viewers": viewers, "item": change.target}
        return Response(self.get_serializer(answer).data)

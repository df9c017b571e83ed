"""The planning toolset under /api/v1/. While it is off, each address answers 404."""

from typing import Any

from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from access.errors import NotFound
from access.viewer import current_viewer
from items.api.base import ScopedView
from items.api.serializers import ProblemSerializer, RequestSerializer, problems
from items.models import Item
from lostmode.services import Answer
from planning import is_on, wording
from planning.models import Booking, When
from planning.plans import Planner, Status
from planning.selectors import Outlook, all_kits, get_kit, standing_bookings
from planning.services import bookings, kits, outings
from planning.timeline import Stage, Timeline, stage_of
from planning.timetable import Claim

_WRITE_PROBLEMS = problems(400, 403, 409, 413, 415)


def _words(help_text: str, *, required: bool = False) -> serializers.CharField:
    return serializers.CharField(max_length=200, required=required, help_text=help_text)


def _names(help_text: str) -> serializers.ListField:
    name = serializers.CharField(max_length=200)
    return serializers.ListField(
        child=name, default=list, max_length=kits.MAX_PARTS, help_text=help_text
    )


def _lacking() -> serializers.ListField:
    return serializers.ListField(
        child=serializers.CharField(), help_text="A sentence for each part that was left out."
    )


class PartSerializer(serializers.Serializer[Any]):
    item_id = serializers.CharField()
    item_name = serializers.CharField(source="item.name")
    quantity = serializers.FloatField(allow_null=True, help_text="Null for all of it.")
    when = serializers.CharField(allow_blank=True, help_text="rain, cold, dark, or blank.")


class KitSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(allow_null=True, help_text="Null once it has no parts.")
    name = serializers.CharField()
    parts = PartSerializer(many=True)


class PlanningRequest(RequestSerializer):
    speaker_name = _words("Who is talking, on a shared device.")
    confirmed = serializers.BooleanField(default=False, help_text="True after a yes to a 409.")


class KitChangeSerializer(PlanningRequest):
    kit = _words("Its name.", required=True)
    add = _names("The names of saved things.")
    remove = _names("The names of things in the kit.")
    when = serializers.ChoiceField(When.values, required=False)


class KitReportSerializer(PlanningRequest):
    event_type = serializers.ChoiceField(["checked_out", "checked_in"])
    holder_id = _words("A name or member id.")
    due_at = _words("For checked_out: an ISO 8601 date or time.")
    location = _words("Where it is now.")


class KitOutcomeSerializer(serializers.Serializer[Any]):
    item_ids = serializers.ListField(child=serializers.CharField())
    lacking = _lacking()


class PlanQuerySerializer(serializers.Serializer[Any]):
    at = _words("When they leave, in ISO 8601. Leave it out for now.")


class PlanStepSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    place = serializers.CharField(allow_blank=True)
    room = serializers.CharField(allow_blank=True)
    status = serializers.CharField(help_text=", ".join(Status) + ".")
    mark = serializers.CharField(allow_blank=True, help_text="added, dropped, or blank.")
    why = serializers.CharField(allow_blank=True)


class PlanSerializer(serializers.Serializer[Any]):
    has_forecast = serializers.BooleanField()
    steps = PlanStepSerializer(many=True)


class AnswerSerializer(PlanningRequest, PlanQuerySerializer):
    result = serializers.ChoiceField(
        [one.value for one in Answer], required=False, help_text="Leave it out to start or resume."
    )
    turn = serializers.IntegerField(
        required=False, help_text="That of the step being answered, which makes a retry harmless."
    )
    found_location = _words("During a search, if it was found somewhere else.")


class StageSerializer(serializers.Serializer[Any]):
    words = serializers.CharField(help_text="The step to take now, or how the plan ended.")
    turn = serializers.IntegerField()
    item_id = serializers.CharField(source="item.pk", allow_null=True, help_text="Null at the end.")
    is_searching = serializers.BooleanField()
    photos = serializers.SerializerMethodField(
        help_text="Of the thing and its place, as data URLs."
    )
    has_forecast = serializers.BooleanField(allow_null=True, help_text="Null if none is needed.")
    steps = PlanStepSerializer(source="lines", many=True)

    def get_photos(self, stage: Stage) -> list[str]:
        return [photo.as_url for photo in stage.photos]


class BookingSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    item_id = serializers.CharField()
    item_name = serializers.CharField(source="item.name")
    quantity = serializers.FloatField(allow_null=True, help_text="Null for all of it.")
    holder = serializers.SerializerMethodField(help_text='"someone", if the name is hidden.')
    starts_at = serializers.DateTimeField()
    due_at = serializers.DateTimeField()

    def get_holder(self, booking: Booking) -> str:
        outlook: Outlook = self.context.setdefault("outlook", Outlook(current_viewer()))
        holder = outlook.booked_by(booking).holder
        return outlook.viewer.roster.names.get(holder.member_id or "", holder.name)


class NewBookingSerializer(PlanningRequest):
    item_name = _words('"the sander", "a drill" or "the camera kit".', required=True)
    starts_at = _words("An ISO 8601 date or time.", required=True)
    due_at = _words(f"Within {Booking.MAX_DAYS} days. Without it, the end of that day.")
    holder_id = _words("A name or member id. Leave it out for the caller.")
    quantity = serializers.FloatField(required=False)


class BookedSerializer(serializers.Serializer[Any]):
    bookings = BookingSerializer(many=True)
    lacking = _lacking()


class TakenSerializer(ProblemSerializer):
    next_free_at = serializers.DateTimeField(required=False, allow_null=True)


class PlanningView(ScopedView):
    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if not is_on():
            raise NotFound(_("The planning toolset is off."))

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, bookings.Taken):
            body = {"detail": str(exc), "next_free_at": exc.next_free_at}
            return Response(body, status.HTTP_409_CONFLICT)
        return super().handle_exception(exc)

    def reasons(self, left: list[tuple[Item, Claim]]) -> list[str]:
        return wording.reasons(wording.voice_for(current_viewer()), left)


class Kits(PlanningView):
    serializer_class = KitSerializer

    @extend_schema(
        operation_id="list_kits", responses={200: KitSerializer(many=True), **problems()}
    )
    def get(self, request: Request) -> Response:
        """The kits, with the parts that the caller can find."""
        return self.page_of(all_kits())

    @extend_schema(
        operation_id="update_kit",
        request=KitChangeSerializer,
        responses={200: KitSerializer, **_WRITE_PROBLEMS},
    )
    def post(self, request: Request) -> Response:
        """Make a kit or change it. Taking out its last part removes it."""
        given = self.validated(KitChangeSerializer, request.data)
        with self.calling(given) as viewer:
            changed = kits.update_kit(
                viewer,
                kit=given["kit"],
                add=given["add"],
                remove=given["remove"],
                when=given.get("when", ""),
            )
            return Response(self.get_serializer(changed.kit).data)


class KitEvents(PlanningView):
    serializer_class = KitOutcomeSerializer

    @extend_schema(
        operation_id="report_on_kit",
        request=KitReportSerializer,
        responses={200: KitOutcomeSerializer, **_WRITE_PROBLEMS},
    )
    def post(self, request: Request, kit_id: str) -> Response:
        """Lend or return a kit as one."""
        given = self.validated(KitReportSerializer, request.data)
        with self.calling(given) as viewer:
            handled = kits.report_on_kit(
                viewer,
                get_kit(kit_id),
                event_type=given["event_type"],
                holder=given.get("holder_id"),
                due_at=given.get("due_at"),
                location=given.get("location"),
            )
            ids = [one.item.pk for one in handled.recorded]
            return Response({"item_ids": ids, "lacking": self.reasons(handled.left)})


class KitPlan(PlanningView):
    serializer_class = PlanSerializer

    @extend_schema(
        operation_id="plan_for_kit",
        parameters=[PlanQuerySerializer],
        responses={200: PlanSerializer, **problems(400)},
    )
    def get(self, request: Request, kit_id: str) -> Response:
        """The whole plan for getting ready, room by room. Nothing is saved."""
        viewer, kit = current_viewer(), get_kit(kit_id)
        at = self.validated(PlanQuerySerializer, request.query_params).get("at")
        planner = Planner.unsaved(viewer, kit, bookings.moment_of(viewer, at) if at else None)
        steps = Timeline(planner, wording.voice_for(viewer).listener).lines()
        plan = {"has_forecast": planner.plan.has_forecast, "steps": steps}
        return Response(PlanSerializer(plan).data)

    @extend_schema(
        operation_id="get_ready",
        request=AnswerSerializer,
        responses={200: StageSerializer, **_WRITE_PROBLEMS},
    )
    def post(self, request: Request, kit_id: str) -> Response:
        """Start this token's plan, or answer its step. not_found starts a search."""
        given = self.validated(AnswerSerializer, request.data)
        with self.calling(given) as viewer:
            progress = outings.get_ready(
                viewer,
                kit=get_kit(kit_id),
                at=given.get("at"),
                result=Answer(given["result"]) if "result" in given else None,
                turn=given.get("turn"),
                found_location=given.get("found_location"),
            )
            return Response(StageSerializer(stage_of(viewer, progress)).data)


class Bookings(PlanningView):
    serializer_class = BookingSerializer

    @extend_schema(
        operation_id="list_bookings", responses={200: BookingSerializer(many=True), **problems()}
    )
    def get(self, request: Request) -> Response:
        """The bookings that still stand, soonest first."""
        return self.page_of(standing_bookings())

    @extend_schema(
        operation_id="reserve_item",
        request=NewBookingSerializer,
        responses={201: BookedSerializer, **_WRITE_PROBLEMS, 409: TakenSerializer},
    )
    def post(self, request: Request) -> Response:
        """Book a thing or a kit. If it is taken, the 409 has next_free_at."""
        given = self.validated(NewBookingSerializer, request.data)
        with self.calling(given) as viewer:
            wanted = bookings.wanted_by_name(viewer, given["item_name"], given.get("quantity"))
            period = bookings.period_of(viewer, given["starts_at"], given.get("due_at"))
            done = bookings.reserve(viewer, wanted, period, holder=given.get("holder_id"))
            answer = {"bookings": done.bookings, "lacking": self.reasons(done.left)}
            return Response(BookedSerializer(answer).data, status.HTTP_201_CREATED)


class BookingDetail(PlanningView):
    serializer_class = BookingSerializer

    @extend_schema(operation_id="cancel_booking", responses={204: None, **problems(403)})
    def delete(self, request: Request, booking_id: str) -> Response:
        """Cancel a booking."""
        with self.calling({}) as viewer:
            bookings.cancel(viewer, booking_id)
        return Response(status=status.HTTP_204_NO_CONTENT)


urlpatterns = [
    path("kits/", Kits.as_view()),
    path("kits/<str:kit_id>/events/", KitEvents.as_view()),
    path("kits/<str:kit_id>/plan/", KitPlan.as_view()),
    path("bookings/", Bookings.as_view()),
    path("bookings/<str:booking_id>/", BookingDetail.as_view()),
]

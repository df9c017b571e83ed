"""The console's pages for kits, bookings and the calendar, and what they add to other pages."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import groupby
from operator import attrgetter
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse, reverse_lazy
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from access.console.links import link_of
from access.console.site import Section
from access.console.views import FormPage, Page
from access.errors import Forbidden, Invalid, NotFound, Question, Refusal
from access.updates.parts import DueDate
from access.viewer import Viewer
from access.writing import writing_as
from items.console.forms import DayField, NameField, Select, WordsField
from items.console.views.photos import shown
from items.models import Item
from items.moments import Moment, Precision
from items.selectors import lists
from items.selectors.items import get_item
from items.services.submit import Report, submit
from items.wording import written
from items.wording.loans import who_has
from items.wording.text import capitalised, gettext, paragraph
from lostmode.services import Answer
from planning import wording
from planning.models import Booking, When
from planning.plans import Planner
from planning.selectors import Outlook, all_kits, get_kit, preferences, standing_bookings
from planning.services import bookings, kits, outings
from planning.services.preferences import set_town
from planning.timeline import Line, Stage, Timeline, stage_of
from planning.timetable import midnight_before

DAYS_SHOWN = 14


class TimeField(forms.TimeField):
    widget = forms.TimeInput({"type": "time"})


def _iso(day: date | None, time: Any = None) -> str | None:
    return (datetime.combine(day, time) if time else day).isoformat() if day else None


class KitForm(forms.Form):
    kit = NameField(label=_("Kit’s name"), help_text=_("Such as “swimming” or “the clinic”."))
    add = NameField(label=_("Things to add"), help_text=_("Such as “my goggles and the towel”."))
    when = Select(label=_("Needed"), choices=[("", _("Always")), *When.choices])


class LendForm(forms.Form):
    holder = WordsField(
        label=_("Who is it for?"), help_text=_("Leave it empty for yourself."), required=False
    )
    due = DayField(label=_("Due back on"))


class ReturnForm(forms.Form):
    holder = WordsField(label=_("Who brought it back?"), required=False)
    location = WordsField(label=_("Where is it now? (optional)"), required=False)


class BookingForm(LendForm):
    day = DayField(label=_("From"), required=True)
    start = TimeField(label=_("From what time?"), required=False)
    due = DayField(label=_("Until"), help_text=_("Leave it empty for the same day."))
    end = TimeField(label=_("Until what time?"), required=False)
    quantity = forms.FloatField(
        label=_("How many?"), help_text=_("Leave it empty for all."), required=False
    )
    field_order = ["day", "start", "due", "end", "quantity", "holder"]


class LeavingForm(forms.Form):
    day = DayField(label=_("Leaving on"), help_text=_("Leave both empty if you’re off now."))
    time = TimeField(label=_("At what time?"), required=False)


class AnswerForm(forms.Form):
    found_location = WordsField(label=_("Found it somewhere else? Where?"), required=False)


class AnswerButtons(forms.Form):
    """What a step's page sends by itself."""

    result = forms.TypedChoiceField(
        choices=[(one.value, one.value) for one in Answer], coerce=Answer
    )
    turn = forms.IntegerField()


class PreferencesForm(forms.Form):
    town = WordsField(
        label=_("Your town"),
        help_text=_(
            "It is sent to Open-Meteo for a forecast. Add the region if you need to, as in "
            "“Perth, Scotland”. Leave it empty to send nothing."
        ),
        required=False,
    )


class KitsPage(Page):
    template_name = "console/planning/kits.html"
    title = _("Kits")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(kits=all_kits(), **kwargs)


class AboutAKit(Page):
    def prepare(self) -> None:
        self.kit = get_kit(self.kwargs["kit_id"])

    def get_title(self) -> str:
        return str(self.title) % {"kit": wording.kit_name(self.kit.name)}

    def get_success_url(self) -> str:
        return reverse("console:kit", args=[self.kit.id])


class KitPage(AboutAKit):
    """The kit's parts, and the plan for leaving now."""

    template_name = "console/planning/kit.html"

    def get_title(self) -> str:
        return capitalised(wording.kit_name(self.kit.name))

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        voice, planner = written.voice_of(self.viewer), Planner.unsaved(self.viewer, self.kit)
        lines = Timeline(planner, voice.listener).lines()
        return super().get_context_data(
            kit=self.kit,
            parts=[(part, capitalised(wording.part_line(voice, part))) for part in self.kit.parts],
            rooms=_by_room(lines),
            lacks_forecast=planner.has_forecast is False,
            **kwargs,
        )


def _by_room(lines: list[Line]) -> list[tuple[str, list[Line]]]:
    return [(room, list(its)) for room, its in groupby(lines, attrgetter("heading"))]


class ReadyPage(AboutAKit, FormPage):
    """One step at a time. The plan is this browser's, so the talk page can carry it on."""

    template_name = "console/planning/ready.html"
    title = _("Get ready with %(kit)s")
    way_back = _("Back to the kit")
    stage: Stage | None = None

    def get_form_class(self) -> type[forms.Form]:
        return AnswerForm if "turn" in self.request.POST else LeavingForm

    def act(self, form: Any) -> HttpResponse:
        given = form.cleaned_data
        if "turn" in self.request.POST:
            sent = AnswerButtons(self.request.POST)
            if not sent.is_valid():
                raise Invalid(_("Choose one of the buttons."))
            self._advance(found_location=given["found_location"] or None, **sent.cleaned_data)
        else:
            day = given["day"] or (given["time"] and timezone.localdate())
            self._advance(at=_iso(day, given["time"]))
        is_searching = self.stage and self.stage.is_searching
        form = AnswerForm() if is_searching else forms.Form()
        return self.render_to_response(self.get_context_data(form=form))

    def form_invalid(self, form: Any) -> HttpResponse:
        if "turn" in self.request.POST:
            with suppress(Refusal):
                self._advance(result=Answer.REPEAT)
        return super().form_invalid(form)

    def _advance(self, **answer: Any) -> None:
        link = link_of(self.request, self.viewer.account_id)
        if link is None:
            raise Forbidden(_("This browser has been unlinked. Please sign in again."))
        with writing_as(replace(self.viewer, link=link)) as viewer:
            self.stage = stage_of(viewer, outings.get_ready(viewer, kit=self.kit, **answer))

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        if stage := self.stage:
            kwargs |= {"rooms": _by_room(stage.lines), "photos": shown(self.viewer, stage.photos)}
        return super().get_context_data(stage=stage, **kwargs)


class AddPage(FormPage):
    """It makes the kit, or adds to the one of that name."""

    title = _("Make a kit")
    form_class = KitForm
    success_url = reverse_lazy("console:kits")

    def act(self, form: Any) -> HttpResponse:
        given = form.cleaned_data
        try:
            changed = kits.update_kit(
                self.viewer, kit=given["kit"], add=[given["add"]], when=given["when"]
            )
        except NotFound as unknown:
            raise Invalid(str(unknown)) from None
        except Question as question:
            options = "; ".join(question.options)
            raise Invalid(gettext("Do you mean one of these? %(names)s", names=options)) from None
        return redirect("console:kit", changed.kit.id)


class AddToKitPage(AboutAKit, AddPage):
    title = _("Add to %(kit)s")

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form(form_class)
        form.fields["kit"] = forms.CharField(disabled=True, label=_("Kit"), initial=self.kit.name)
        return form


class RemovePage(AboutAKit, FormPage):
    title = _("Take it out of %(kit)s?")
    button = _("Take it out")

    def prepare(self) -> None:
        super().prepare()
        self.item = get_item(self.kwargs["item_id"])
        self.intro = written.item_title(self.viewer, self.item)

    def act(self, form: Any) -> HttpResponse | None:
        changed = kits.change_kit(self.viewer, self.kit, remove=[self.item])
        return None if changed.kit.parts else redirect("console:kits")


class Outcome(FormPage):
    def outcome(self, *sentences: str) -> HttpResponse:
        """A page of its own, since a message would carry names in a cookie."""
        self.template_name = "console/planning/outcome.html"
        return self.render_to_response(self.get_context_data(outcome=paragraph(sentences)))


class LendPage(AboutAKit, Outcome):
    title = _("Lend %(kit)s")
    form_class: type[forms.Form] = LendForm
    event_type = "checked_out"

    def act(self, form: Any) -> HttpResponse:
        given = form.cleaned_data
        handled = kits.report_on_kit(
            self.viewer,
            self.kit,
            event_type=self.event_type,
            holder=given["holder"] or None,
            due_at=_iso(given.get("due")),
            location=given.get("location") or None,
        )
        facts = [one.event.as_fact() for one in handled.recorded]
        said = wording.kit_handled(written.voice_of(self.viewer), self.kit, facts, handled.left)
        if not facts:
            raise Invalid(paragraph(said))
        return self.outcome(*said)


class ReturnPage(LendPage):
    title = _("Return %(kit)s")
    form_class = ReturnForm
    event_type = "checked_in"


class BookPage(Outcome):
    form_class = BookingForm
    button = _("Book")
    success_url = reverse_lazy("console:bookings")

    def prepare(self) -> None:
        self.kit = get_kit(self.kwargs["kit_id"]) if "kit_id" in self.kwargs else None
        if self.kit:
            name = wording.kit_name(self.kit.name)
        else:
            self.item = get_item(self.kwargs["item_id"])
            name = written.item_phrase(self.viewer, self.item)
        self.title = gettext("Book %(thing)s", thing=name)

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form(form_class)
        if self.kit or self.item.state.quantity is None:
            del form.fields["quantity"]
        return form

    def act(self, form: Any) -> HttpResponse:
        given, viewer = form.cleaned_data, self.viewer
        if self.kit:
            wanted = bookings.Wanted.of_kit(self.kit)
        else:
            wanted = bookings.Wanted(
                [[(self.item, kits.amount_of(self.item, given.get("quantity")))]]
            )
        due_at = _iso(given["due"] or given["day"], given["end"])
        period = bookings.period_of(viewer, _iso(given["day"], given["start"]) or "", due_at)
        done = bookings.reserve(viewer, wanted, period, holder=given["holder"] or None)
        voice = written.voice_of(viewer)
        return self.outcome(*wording.booked(voice, done.bookings, done.kit, done.left))


class CancelPage(FormPage):
    title = _("Cancel this booking?")
    button = _("Cancel the booking")
    way_back = _("Keep it")
    done = _("The booking is cancelled.")
    success_url = reverse_lazy("console:bookings")

    def prepare(self) -> None:
        self.booking = bookings.get_booking(self.kwargs["booking_id"])
        outlook = Outlook(self.viewer)
        if not outlook.may_cancel(self.booking):
            raise Forbidden(_("That isn’t your booking. Please ask a caregiver."))
        self.intro = _booking_words(outlook, self.booking)

    def act(self, form: Any) -> None:
        bookings.cancel(self.viewer, self.booking.pk)


class CollectPage(CancelPage):
    title = _("Has it been collected?")
    button = _("Record the loan")
    way_back = _("Not yet")
    done = _("The loan is recorded.")

    def act(self, form: Any) -> None:
        booking = self.booking
        if booking.collect_from > timezone.now():
            raise Invalid(_("It can be collected from a day before the booking starts."))
        if Outlook(self.viewer).booked_by(booking).holder.withheld:
            raise Forbidden(_("That isn’t your booking. Please ask a caregiver."))
        holder = booking.holder_id or booking.holder_name
        submit(
            self.viewer, Report(event_type="checked_out", item_id=booking.item_id, holder_id=holder)
        )


@dataclass(frozen=True)
class Entry:
    """A line of the calendar."""

    at: datetime
    item: Item
    label: str
    #: The class that colours the label.
    tone: str
    words: str
    #: If the viewer may cancel or collect it.
    booking_id: str = ""
    can_collect: bool = False


class CalendarPage(Page):
    """Day by day, in one column. It starts with what is overdue or has no date."""

    template_name = "console/planning/calendar.html"
    title = _("Calendar")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        zone, today = self.viewer.household.zone, timezone.localdate()
        try:
            first = max(DayField().clean(self.request.GET.get("from")) or today, today)
        except forms.ValidationError:
            first = today
        end, outlook = first + timedelta(days=DAYS_SHOWN), Outlook(self.viewer)
        days: defaultdict[date, list[Entry]] = defaultdict(list)
        booked = standing_bookings()
        outlook.load([one.item for one in booked])
        entries = [*_loans(outlook), *(_entry(outlook, one) for one in booked)]
        for entry in sorted(entries, key=attrgetter("at")):
            days[max(entry.at.astimezone(zone).date(), today)].append(entry)
        return super().get_context_data(
            days=[(day, days[day]) for day in days if first <= day < end],
            first=first,
            last=end - timedelta(days=1),
            earlier=first > today and first - timedelta(days=DAYS_SHOWN),
            later=min((day for day in days if day >= end), default=None),
            **kwargs,
        )


def _loans(outlook: Outlook) -> Iterator[Entry]:
    voice = written.voice_of(outlook.viewer)
    for row in lists.loans():
        item, holding, loan = row.item, row.holding, row.loan
        words = (
            f"{capitalised(voice.name(written.thing_of(item, holding)))}, {who_has(voice, loan)}"
        )
        if loan.due is None:
            yield Entry(outlook.now, item, gettext("On loan"), "", words)
        else:
            words = gettext("%(loan)s, due %(due)s", loan=words, due=written.time_words(loan.due))
            is_late = loan.is_overdue(outlook.now)
            label = gettext("Overdue") if is_late else gettext("Due back")
            yield Entry(loan.due.at, item, label, "danger" if is_late else "warning", words)


def _entry(outlook: Outlook, booking: Booking) -> Entry:
    own_id = booking.pk if outlook.may_cancel(booking) else ""
    is_named = not outlook.booked_by(booking).holder.withheld
    can_collect = is_named and booking.collect_from <= outlook.now
    label, tone, words = gettext("Booked"), "success", _booking_words(outlook, booking)
    if claim := outlook.threat_to(booking):
        [why] = wording.reasons(written.voice_of(outlook.viewer), [(booking.item, claim)])
        label, tone = gettext("Booked, but not free"), "danger"
        words = paragraph([f"{words}.", why])
    return Entry(booking.starts_at, booking.item, label, tone, words, own_id, can_collect)


def _start_of(outlook: Outlook, booking: Booking) -> Moment:
    is_a_day = booking.starts_at == midnight_before(
        booking.starts_at, outlook.viewer.household.zone
    )
    return Moment(booking.starts_at, Precision.DAY if is_a_day else Precision.MINUTE)


def _booking_words(outlook: Outlook, booking: Booking) -> str:
    voice = written.voice_of(outlook.viewer)
    start, end = (written.time_of(one) for one in (_start_of(outlook, booking), booking.due))
    when = gettext("from %(start)s until %(end)s", start=start.bare, end=end.bare)
    return gettext(
        "%(thing)s, for %(who)s, %(when)s",
        thing=capitalised(wording.share(voice, booking)),
        who=voice.borrower(outlook.booked_by(booking)),
        when=start.words if start == end else when,
    )


class PreferencesPage(FormPage):
    title = _("Forecast")
    form_class = PreferencesForm
    caregivers_only = True
    done = _("Saved.")
    success_url = reverse_lazy("console:settings")

    def get_initial(self) -> dict[str, Any]:
        return forms.model_to_dict(preferences(), fields=list(PreferencesForm.base_fields))

    def act(self, form: Any) -> None:
        set_town(self.viewer, **form.cleaned_data)


def settings_section(viewer: Viewer) -> Section:
    return Section("console/planning/settings.html", {"preferences": preferences()})


def item_section(viewer: Viewer, item: Item) -> Section | None:
    outlook = Outlook(viewer)
    entries = [_entry(outlook, booking) for booking in outlook.bookings(item)]
    if item.state.gone and not entries:
        return None
    return Section("console/planning/item.html", {"item": item, "entries": entries})


def booking_dates(viewer: Viewer) -> Iterator[DueDate]:
    outlook, path = Outlook(viewer), reverse("console:bookings")
    for booking in standing_bookings():
        start = _start_of(outlook, booking)
        voice = written.voice_of(viewer)
        title = gettext(
            "Booked: %(thing)s, for %(who)s",
            thing=wording.share(voice, booking),
            who=voice.borrower(outlook.booked_by(booking)),
        )
        is_all_day = start.precision == booking.due.precision == Precision.DAY
        yield DueDate(booking.pk, title, start.at, is_all_day, path, until=booking.ends_at)

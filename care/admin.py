"""Adds the care pages to the console, and care's records to the export, while the toolset is on."""

from functools import partial

from access import hooks
from access.console.site import View, console
from care import is_on
from care.console import (
    audience,
    busy_times,
    handovers,
    notes,
    questions,
    sections,
    spending,
    tasks,
)
from care.console.history import Entries, Notes
from care.models import BusyTime, HandOver, Note, Task, Thread
from care.transfer import care_data, restore_care
from items.transfer.parts import PARTS, Part

_while_on = partial(hooks.only_while, is_on)

_PAGES: dict[str, tuple[str, View]] = {
    "tasks": ("care/", tasks.TaskList(Task, console).changelist_view),
    "task_add": ("care/tasks/add/", tasks.AddTaskPage.as_view()),
    "task": ("care/tasks/<task_id>/", tasks.TaskPage.as_view()),
    **{
        f"task_{change}": (
            f"care/tasks/<task_id>/{change}/",
            tasks.ChangePage.as_view(change=change),
        )
        for change in tasks.ACTIONS
    },
    "task_audience": ("care/tasks/<task_id>/audience/", audience.AudiencePage.as_view()),
    "thread_audience": ("care/questions/<thread_id>/audience/", audience.AudiencePage.as_view()),
    "answer_audience": ("care/answers/<message_id>/audience/", audience.AudiencePage.as_view()),
    "earlier_records": ("care/earlier-records/", audience.EarlierRecordsPage.as_view()),
    "purchase_add": ("care/purchases/add/", spending.RequestPage.as_view()),
    "approvals": ("care/approvals/", spending.ApprovalList(Task, console).changelist_view),
    "threads": ("care/questions/", questions.ThreadList(Thread, console).changelist_view),
    "thread_add": ("care/questions/add/", questions.AskPage.as_view()),
    "thread_follow_up": ("care/questions/<thread_id>/follow-up/", questions.AskPage.as_view()),
    "thread": ("care/questions/<thread_id>/", questions.ThreadPage.as_view()),
    "notes": ("care/notes/", notes.NoteList(Note, console).changelist_view),
    "note_add": ("care/notes/add/", notes.AddPage.as_view()),
    "notes_export": ("care/notes/export/", notes.ExportPage.as_view()),
    "note_edit": ("care/notes/<note_id>/edit/", notes.EditPage.as_view()),
    "note_erase": ("care/notes/<note_id>/erase/", notes.ErasePage.as_view()),
    "busy_times": ("care/busy-times/", busy_times.BusyList(BusyTime, console).changelist_view),
    "busy_add": ("care/busy-times/add/", busy_times.AddBusyPage.as_view()),
    "busy_remove": ("care/busy-times/<busy_id>/remove/", busy_times.RemoveBusyPage.as_view()),
    "hand_overs": ("care/hand-overs/", handovers.HandOverList(HandOver, console).changelist_view),
    "hand_over_start": ("care/hand-overs/start/", handovers.StartPage.as_view()),
    "hand_over_plan": ("care/hand-overs/plan/", handovers.PlanPage.as_view()),
    "hand_over": ("care/hand-overs/<handover_id>/", handovers.ShiftPage.as_view()),
    "ceiling": ("settings/ceiling/", spending.CeilingPage.as_view()),
    "avoid_add": ("settings/avoid/", spending.AvoidPage.as_view()),
    "avoid_remove": ("settings/avoid/<avoid_id>/remove/", spending.StopAvoidingPage.as_view()),
}

for name, (route, view) in _PAGES.items():
    console.add_page(route, view, name=name, exists=is_on)

hooks.register("home", _while_on(sections.earlier_records), order=3)
hooks.register("home", _while_on(sections.hand_overs), order=4)
hooks.register("home", _while_on(sections.approvals), order=24)
hooks.register("home", _while_on(sections.questions), order=26)
hooks.register("home", _while_on(sections.tasks), order=28)
hooks.register("settings", _while_on(sections.spending), order=10)
hooks.register("export", _while_on(sections.export), order=10)

hooks.register("history", Entries, order=10)
hooks.register("history", Notes, order=20)
PARTS["care"] = Part(_while_on(care_data), _while_on(restore_care))
hooks.register("digest", sections.waiting, order=40)
hooks.register("calendar", sections.due_dates, order=10)

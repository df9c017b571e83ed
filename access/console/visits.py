from contextlib import suppress
from datetime import timedelta

from django.db import DatabaseError
from django.utils import timezone

from access.db.locks import giving_way
from access.errors import Busy
from access.models import Member
from access.models.visit import Visit

#: Coming back sooner than this continues a visit, so that its news is still there to read.
PAUSE = timedelta(minutes=30)


def note_visit(member: Member) -> Visit:
    now = timezone.now()
    visit = Visit.objects.filter(member=member).first() or Visit(member=member, seen_at=now)
    if now - visit.seen_at > PAUSE:
        visit.previous_at = visit.seen_at
    visit.seen_at = now
    # Unsaved, the visit's news is only shown again; that is better than no page.
    with suppress(Busy, DatabaseError), giving_way():
        visit.save()
    return visit

from datetime import timedelta

from django.utils import timezone

from access.models import Member
from access.models.visit import Visit

#: Coming back sooner than this continues a visit, so that its news is still there to read.
PAUSE = timedelta(minutes=30)


def note_visit(member: Member) -> Visit:
    now = timezone.now()
    visit, _ = Visit.objects.get_or_create(member=member, defaults={"seen_at": now})
    if now - visit.seen_at > PAUSE:
        visit.previous_at = visit.seen_at
    visit.seen_at = now
    visit.save()
    return visit

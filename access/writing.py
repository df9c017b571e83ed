"""How every write to a household begins.

``writing_as`` takes the household's lock, reads the link, member, login and rights again,
and enters their scope. Rights can be withdrawn during the wait for the lock, so the body must use
the viewer that it is given::

    with writing_as(viewer) as viewer:
        ...

The operator is no member, so has no rights to read, and takes ``household_lock`` alone.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import replace

from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from access.db import locks
from access.db.prepared import prepared
from access.errors import Forbidden
from access.models import Household, Link, Member
from access.scope import viewing_as
from access.viewer import Source, Viewer, viewer_for_link, viewer_for_member

__all__ = ["count_writes", "household_lock", "is_fresh", "writing_as", "writing_through"]

_open_write: ContextVar[object | None] = ContextVar("open_write", default=None)


def writing_as(viewer: Viewer) -> AbstractContextManager[Viewer]:
    """A nested use joins the outer one, and reads nothing again if its viewer came from there."""
    if is_fresh(viewer):
        return viewing_as(viewer)
    return _locked_viewer(viewer.household_id, lambda: _read_again(viewer))


def writing_through(
    link: Link, source: Source, *, speaker_name: str | None = None
) -> AbstractContextManager[Viewer]:
    """For a token's holder, whose rights have not been read yet."""
    return _locked_viewer(
        link.household_id, lambda: _link_viewer(link, source).claiming(speaker_name)
    )


def is_fresh(viewer: Viewer) -> bool:
    """Whether this viewer's rights were read under the lock that is held now."""
    return viewer.read_in is not None and viewer.read_in is _open_write.get()


@contextmanager
def household_lock(household_id: str) -> Iterator[None]:
    """For a writer who has no rights in the household to read."""
    with locks.household_lock(household_id):
        yield
        _count_write(household_id)


def count_writes(household_id: str) -> None:
    """From now on, every write to the household changes its ``revision``."""
    with locks.household_lock(household_id):
        Household.unscoped.filter(pk=household_id, revision=None).update(revision=0)


def _count_write(household_id: str) -> None:
    counted = Household.unscoped.filter(pk=household_id, revision__isnull=False)
    counted.update(revision=F("revision") + 1)


@contextmanager
def _locked_viewer(household_id: str, read_viewer: Callable[[], Viewer]) -> Iterator[Viewer]:
    with locks.household_lock(household_id):
        write = object()
        token = _open_write.set(write)
        try:
            with viewing_as(replace(read_viewer(), read_in=write)) as viewer:
                yield viewer
                if viewer.household.revision is not None:
                    _count_write(household_id)
        finally:
            _open_write.reset(token)


def _read_again(stale: Viewer) -> Viewer:
    if stale.link:
        fresh = _link_viewer(stale.link, stale.source)
    else:
        fresh = _member_viewer(stale.account, stale.source)
    fresh = replace(fresh, answers=stale.answers, asked=stale.asked)
    if stale.member:
        return fresh
    return fresh.lowered(fresh.roster.by_id.get(stale.speaker_id or ""), stale.unmatched_name)


def _link_viewer(stale: Link, source: Source) -> Viewer:
    for link in _live_link(stale.pk):
        return viewer_for_link(link, source)
    raise Forbidden(
        _("This device is no longer linked, so nothing was saved. Please link it again.")
    )


@prepared
def _live_link(link_id: str) -> QuerySet[Link]:
    return Link.unscoped.select_related("household").filter(Link.live(), pk=link_id)


def _member_viewer(stale: Member, source: Source) -> Viewer:
    active = Member.unscoped.filter(Q(user=None) | Q(user__is_active=True), is_active=True)
    for member in active.select_related("household").filter(pk=stale.pk):
        return viewer_for_member(member, source)
    raise Forbidden(_("Your access to this household has ended, so nothing was saved."))

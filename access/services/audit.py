from access.models import AuditEntry, Link, Member
from access.viewer import Viewer


def audit(
    viewer: Viewer,
    kind: AuditEntry.Kind,
    *,
    subject: Member | None = None,
    link: Link | None = None,
) -> None:
    AuditEntry.unscoped.create(
        household=viewer.household, actor=viewer.member, kind=kind, subject=subject, link=link
    )


def audit_operator(kind: AuditEntry.Kind, *, subject: Member) -> None:
    AuditEntry.unscoped.create(household_id=subject.household_id, kind=kind, subject=subject)

from access.models.audit import AuditEntry
from access.models.household import Household, Member, Nickname, Role, Trust
from access.models.invitation import Invitation
from access.models.link import Link
from access.models.oauth import AccessToken, Application, Grant, IDToken, RefreshToken
from access.models.scrub import OwedScrub
from access.models.submission import Submission
from access.models.updates import CalendarFeed, Digest, OwedMail
from access.models.user import User
from access.models.visit import Visit

__all__ = [
    "AccessToken",
    "Application",
    "AuditEntry",
    "CalendarFeed",
    "Digest",
    "Grant",
    "Household",
    "IDToken",
    "Invitation",
    "Link",
    "Member",
    "Nickname",
    "OwedMail",
    "OwedScrub",
    "RefreshToken",
    "Role",
    "Submission",
    "Trust",
    "User",
    "Visit",
]

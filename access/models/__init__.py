from access.models.audit import AuditEntry
from access.models.household import Household, Member, Nickname, Role, Trust
from access.models.invitation import Invitation
from access.models.link import Link
from access.models.oauth import AccessToken, Application, Grant, IDToken, RefreshToken
from access.models.scrub import OwedScrub
from access.models.submission import Submission
from access.models.user import User
from access.models.visit import Visit

__all__ = [
    "AccessToken",
    "Application",
    "AuditEntry",
    "Grant",
    "Household",
    "IDToken",
    "Invitation",
    "Link",
    "Member",
    "Nickname",
    "OwedScrub",
    "RefreshToken",
    "Role",
    "Submission",
    "Trust",
    "User",
    "Visit",
]

from typing import Any

from django.conf import settings

from access.console.households import memberships_of
from access.console.views import Page
from access.models import Application, Household, User


class OverviewPage(Page):
    title = "Your Custody server"
    template_name = "operator/overview.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(
            households=Household.unscoped.count(),
            logins=User.objects.count(),
            clients=Application.objects.count(),
            mcp_url=settings.MCP_URL,
            is_member=bool(memberships_of(self.request)),
        )

"""Mount with ``path("admin/", access.operator.urls.site_urls)``."""

from access.models import Application, Household, User
from access.operator.clients import ClientAdmin
from access.operator.households import HouseholdAdmin
from access.operator.logins import LoginAdmin
from access.operator.site import operator_site

_LISTS = [
    (Household, HouseholdAdmin, "home"),
    (User, LoginAdmin, "person"),
    (Application, ClientAdmin, "key"),
]

operator_site.add_page("", operator_site.index, name="index")
operator_site.add_navigation("Server", "index", order=0, icon="server")
for order, (model, model_admin, icon) in enumerate(_LISTS, 1):
    operator_site.register(model, model_admin)
    changelist = f"access_{model._meta.model_name}_changelist"
    operator_site.add_navigation(model_admin.title, changelist, order=order, icon=icon)

site_urls = operator_site.urls

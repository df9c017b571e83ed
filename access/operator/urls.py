"""Mount with ``path("admin/", access.operator.urls.site_urls)``."""

from access.models import Application, Household, User
from access.operator.pages import clients, households, logins, overview
from access.operator.site import operator_site

_PAGES = [
    ("", overview.OverviewPage, "index"),
    ("households/new/", households.SetUpPage, "household_add"),
    ("households/<household_id>/", households.HouseholdPage, "household"),
    ("households/<household_id>/invite/<member_id>/", households.InvitePage, "invite"),
    ("households/<household_id>/erase/", households.ErasePage, "household_erase"),
    ("logins/<int:pk>/", logins.LoginPage, "login_detail"),
    ("logins/<int:pk>/password/", logins.PasswordPage, "login_password"),
    ("logins/<int:pk>/deactivate/", logins.DeactivatePage, "login_deactivate"),
    ("logins/<int:pk>/reactivate/", logins.ReactivatePage, "login_reactivate"),
    ("logins/<int:pk>/make-operator/", logins.MakeOperatorPage, "login_make_operator"),
    ("logins/<int:pk>/remove-operator/", logins.RemoveOperatorPage, "login_remove_operator"),
    ("logins/<int:pk>/unlock/", logins.UnlockPage, "login_unlock"),
    ("clients/new/", clients.RegisterPage, "client_add"),
    ("clients/<int:pk>/", clients.ClientPage, "client"),
    ("clients/<int:pk>/redirects/", clients.RedirectsPage, "client_redirects"),
    ("clients/<int:pk>/secret/", clients.SecretPage, "client_secret"),
    ("clients/<int:pk>/delete/", clients.DeletePage, "client_delete"),
]

operator_site.register(Household, households.HouseholdAdmin)
operator_site.register(User, logins.LoginAdmin)
operator_site.register(Application, clients.ClientAdmin)
for route, page, name in _PAGES:
    operator_site.add_page(route, page.as_view(site=operator_site), name=name)
operator_site.add_navigation("Server", "index", order=0)
operator_site.add_navigation("Households", "households", order=10)
operator_site.add_navigation("Logins", "logins", order=20)
operator_site.add_navigation("OAuth clients", "clients", order=30)

site_urls = operator_site.urls

"""The pages under /accounts/."""

from django.urls import path
from django.views.generic import TemplateView

from access.accounts.views import invitations, own_login, reset, sessions

urlpatterns = [
    path("", own_login.account, name="account"),
    path("login/", sessions.SignInView.as_view(), name="login"),
    path("logout/", sessions.SignOutView.as_view(), name="logout"),
    path("password/", own_login.change_password, name="password_change"),
    path("email/", own_login.change_email, name="email_change"),
    path("reset/", reset.request_reset, name="password_reset"),
    path(
        "reset/sent/",
        TemplateView.as_view(template_name="accounts/reset_sent.html"),
        name="password_reset_done",
    ),
    path("reset/<uidb64>/<token>/", reset.ResetView.as_view(), name="password_reset_confirm"),
    path("invitation/<secret>/", invitations.set_password, name="invitation"),
    path("invitation/<secret>/join/", invitations.join, name="invitation_join"),
]

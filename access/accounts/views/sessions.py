"""Signing in and out."""

from django.contrib.auth import views as auth

from access.accounts.forms import SignInForm


class SignInView(auth.LoginView):
    form_class = SignInForm
    template_name = "accounts/login.html"
    next_page = "/"


class SignOutView(auth.LogoutView):
    """GET only offers the button; POST signs out."""

    http_method_names = ["get", "head", "post", "options"]
    template_name = "accounts/logout.html"
    next_page = "login"

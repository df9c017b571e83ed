from django.contrib.auth.models import AbstractUser


class User(AbstractUser):
    """A login. It may be a member of several households; staff are the server's operators."""

    class Meta:
        verbose_name = "login"

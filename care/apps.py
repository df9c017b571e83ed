from django.apps import AppConfig


class CareConfig(AppConfig):
    """Always installed, so that its data is still backed up and erased while its tools are off."""

    name = "care"

from django.apps import AppConfig


class LostModeConfig(AppConfig):
    name = "lostmode"
    verbose_name = "Lost Mode"

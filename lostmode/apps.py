from django.apps import AppConfig

from access import hooks


class LostModeConfig(AppConfig):
    name = "lostmode"

    def ready(self) -> None:
        from lostmode.services import forget_words_of

        hooks.register("erasing", forget_words_of)

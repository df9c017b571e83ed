from django.apps import AppConfig
from django.db.backends.signals import connection_created

from access.db.locks import watch_writes


class AccessConfig(AppConfig):
    name = "access"

    def ready(self) -> None:
        connection_created.connect(watch_writes)

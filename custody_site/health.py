import logging

from django.db import Error as DatabaseFault
from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

logger = logging.getLogger("custody.health")


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    up = _database_answers()
    body = {"status": "ok" if up else "unavailable", "service": "mcp-server-custody"}
    return JsonResponse(
        body, status=200 if up else 503, json_dumps_params={"separators": (",", ":")}
    )


def _database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            # A real table: SQLite answers a bare SELECT 1 without reading its file.
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except DatabaseFault:
        logger.exception("database_unavailable")
        return False
    return True

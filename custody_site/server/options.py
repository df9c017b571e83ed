from typing import Any

SHUTDOWN_SECONDS = 10

UVICORN_OPTIONS: dict[str, Any] = {
    "lifespan": "on",
    "ws": "none",
    "log_config": None,
    # It would hold paths and query strings.
    "access_log": False,
    # The application applies TRUSTED_PROXIES itself, whatever server runs it.
    "proxy_headers": False,
    "server_header": False,
    # Longer than proxies keep an idle connection, so that they never reuse one as it closes.
    "timeout_keep_alive": 130,
    "timeout_graceful_shutdown": SHUTDOWN_SECONDS,
}

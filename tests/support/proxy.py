"""nginx on loopback, in front of a real server.

with Published() as site:  # Production mode, reached over TLS.
    with site.proxy("location = /terms { return 404; }"):
        site.http.get("/terms")
"""

import contextlib
import json
import os
import secrets
import shutil
import ssl
import subprocess
import tempfile
from pathlib import Path

import httpx
import pytest
import trustme

from tests.support.installation import Installation
from tests.support.ports import free_port, is_listening
from tests.support.server import Server, wait_until

FORWARDING = """
    proxy_set_header Host $http_host;
    proxy_set_header X-Forwarded-For $remote_addr;
    proxy_set_header X-Forwarded-Proto $scheme;
"""

_CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path .; proxy_temp_path .;
    fastcgi_temp_path .; scgi_temp_path .; uwsgi_temp_path .;
    server { %s }
}
"""


def missing(reason):
    """A developer may lack a program; CI may not."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def find_nginx():
    found = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    return found or missing("nginx is not installed.")


@contextlib.contextmanager
def nginx(port, directives, *, certificate=None):
    """Serve one `server` block. `certificate` is a PEM file with the key and the chain."""
    tls = f"ssl; ssl_certificate {certificate}; ssl_certificate_key {certificate}"
    block = f"listen 127.0.0.1:{port} {tls if certificate else ''}; {directives}"
    with tempfile.TemporaryDirectory(prefix="custody-nginx-") as folder:
        Path(folder, "nginx.conf").write_text(_CONFIGURATION % block)
        command = [find_nginx(), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        with subprocess.Popen(command) as process:
            try:
                wait_until(lambda: process.poll() is not None or is_listening(port))
                assert process.poll() is None, "nginx refused its configuration"
                yield
            finally:
                process.kill()


class Published(contextlib.ExitStack):
    """A production server on SQLite, whose PUBLIC_URL answers while `proxy()` runs."""

    def __init__(self, **settings):
        super().__init__()
        self.port = free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.mcp_url = f"{self.url}/mcp"
        self._settings = {
            "APP_ENV": "production",
            "PUBLIC_URL": self.url,
            "SECRET_KEY": secrets.token_urlsafe(50),
            "TRUSTED_PROXIES": "127.0.0.1",
            **settings,
        }

    def __enter__(self):
        find_nginx()
        with contextlib.ExitStack() as stack:
            installation = stack.enter_context(Installation(DATABASE_URL="", **self._settings))
            self.backend = stack.enter_context(Server(installation))
            self.installation = installation
            self._make_certificates(installation.folder)
            trust = ssl.create_default_context(cafile=self.authority)
            self.http = stack.enter_context(
                httpx.Client(
                    base_url=self.url,
                    verify=trust,
                    trust_env=False,
                    timeout=30,
                    headers={"Connection": "close"},
                )
            )
            self.push(stack.pop_all())
        return self

    def proxy(self, directives="", *, forwarding=FORWARDING):
        passing = f"location / {{ proxy_pass {self.backend.url}; }}"
        return nginx(self.port, forwarding + passing + directives, certificate=self._certificate)

    def register_client(self, name, redirect_uri):
        arguments = [name, "--redirect-uri", redirect_uri, "--json"]
        client = json.loads(self.installation.run("register_client", *arguments).stdout)
        return client["client_id"], client["client_secret"]

    def _make_certificates(self, folder):
        self.authority, self._certificate = folder / "authority.pem", folder / "server.pem"
        issuer = trustme.CA()
        issuer.cert_pem.write_to_path(self.authority)
        leaf = issuer.issue_cert("127.0.0.1", "localhost")
        leaf.private_key_and_cert_chain_pem.write_to_path(self._certificate)

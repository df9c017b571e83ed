import os
import re
from collections import Counter
from contextlib import closing
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from custody_site.ops.doctor.checks import examine
from custody_site.ops.doctor.target import (
    Credentials,
    Failed,
    Finding,
    Target,
    Verdict,
    parse_target,
)
from custody_site.server import flag

# Amazon's command-line tool reads the secret from the same variable.
SECRET_VARIABLE = "ALEXA_CLIENT_SECRET"


class Command(BaseCommand):
    help = "Check a running server against the Alexa+ checklist."
    migrates_first = False
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        credential = flag(_parse_credential)
        parser.add_argument("url", type=flag(parse_target), help="the server, or its /mcp URL")
        parser.add_argument("--client-id", type=credential, help="checks the service token too")
        parser.add_argument("--client-secret", type=credential, help=f"or set {SECRET_VARIABLE}")
        parser.add_argument("--token", type=credential, help="a member's; times a tool call too")

    def handle(self, *args: Any, url: str, **options: Any) -> None:
        tally: Counter[Verdict] = Counter()
        with closing(_target(url, _credentials(options))) as target:
            try:
                for finding in examine(target):
                    self._show(finding)
                    tally[finding.verdict] += 1
            except Failed as failed:
                raise CommandError(f"{failed.problem} {failed.mend}") from None
        rest = f"{tally[Verdict.OK]} passed, {tally[Verdict.SKIPPED]} skipped."
        if tally[Verdict.FAILED]:
            raise CommandError(f"{tally[Verdict.FAILED]} failed, {rest}")
        self.stdout.write(f"\nNone failed, {rest}")

    def _show(self, finding: Finding) -> None:
        self.stdout.write(f"{finding.verdict:6}{finding.rule}")
        for line in finding.lines:
            self.stdout.write(f"{'':8}{line}")
        self.stdout.flush()


def _parse_credential(text: str) -> str:
    if not re.fullmatch(r"[!-~]+", text.strip()):
        raise ValueError("must be one word of ASCII, as Custody printed it")
    return text.strip()


def _credentials(options: dict[str, Any]) -> Credentials:
    client_id, secret = options["client_id"], options["client_secret"]
    if client_id and not secret:
        secret = os.environ.get(SECRET_VARIABLE, "").strip()
    if bool(client_id) != bool(secret):
        raise CommandError(f"--client-id and --client-secret (or {SECRET_VARIABLE}) go together.")
    return Credentials(client_id, secret, options["token"])


def _target(origin: str, credentials: Credentials) -> Target:
    try:
        return Target(origin, credentials)
    except OSError as error:
        raise CommandError(f"Cannot read the certificates in SSL_CERT_FILE: {error}") from None

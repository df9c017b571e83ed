import json
import logging
import os
from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from skill.evals.cases import cases, queries
from skill.evals.grades import Result, grade_response, grade_trigger
from skill.evals.model import ModelAgent
from skill.evals.scratch import scratch_database
from skill.language_model.chat import Chat, ChatFailed

KEY_VARIABLE = "CUSTODY_MODEL_KEY"
TIMEOUT_SECONDS = 300


class Command(BaseCommand):
    help = "Run the Agent Skill's evals against the model of MODEL_URL, or one that you name."
    migrates_first = False
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--url",
            help=f"an OpenAI-compatible address, ending in /v1; a key is read from {KEY_VARIABLE}",
        )
        parser.add_argument("--model", help="the model's name at that address")
        parser.add_argument(
            "--without-skill",
            action="store_true",
            help="a baseline: run the response evals with the tool schemas alone",
        )
        parser.add_argument("--json", action="store_true", help="print every result as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.DEMO_AUTH_ENABLED:
            raise CommandError("Turn DEMO_AUTH_ENABLED off first: it adds parameters to the tools.")
        # A line for each scratch call would bury the results.
        logging.getLogger("custody").setLevel(logging.WARNING)
        agent = ModelAgent(_chat(options), with_skill=not options["without_skill"])
        try:
            results = self._run(agent, options)
        except ChatFailed as failure:
            raise CommandError(str(failure)) from None
        if options["json"]:
            graded = {name: _grading(suite) for name, suite in results.items()}
            self.stdout.write(json.dumps(graded, indent=2))
        if failed := sum(not result.passed for suite in results.values() for result in suite):
            raise CommandError(f"{failed} of {sum(map(len, results.values()))} evals failed.")

    def _run(self, agent: ModelAgent, options: dict[str, Any]) -> dict[str, list[Result]]:
        suites = {
            "triggers": (grade_trigger(agent, query) for query in queries()),
            "responses": (grade_response(agent, case) for case in cases()),
        }
        if options["without_skill"]:
            del suites["triggers"]
        with scratch_database():
            return {
                name: list(suite) if options["json"] else self._print(name, suite)
                for name, suite in suites.items()
            }

    def _print(self, name: str, suite: Iterable[Result]) -> list[Result]:
        results = []
        for result in suite:
            results.append(result)
            if not result.passed:
                self.stdout.write(f'FAIL "{result.text}": {result.evidence}')
        self.stdout.write(
            f"{name}: {sum(each.passed for each in results)} of {len(results)} passed"
        )
        return results


def _chat(options: dict[str, Any]) -> Chat:
    """MODEL_API_KEY is sent only to MODEL_URL."""
    url, model = options["url"], options["model"]
    if settings.MODEL_URL and not url:
        return replace(Chat.from_settings(TIMEOUT_SECONDS), model=model or settings.MODEL_NAME)
    if not (url and model):
        raise CommandError("The evals need a model. Give both --url and --model, or set MODEL_URL.")
    if not url.startswith(("http://", "https://")):
        raise CommandError("--url must begin with http:// or https://.")
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise CommandError(f"{KEY_VARIABLE} has a character that no key has.")
    return Chat(url, model, TIMEOUT_SECONDS, key)


def _grading(results: list[Result]) -> dict[str, Any]:
    passed, total = sum(result.passed for result in results), len(results)
    return {
        "assertion_results": [asdict(result) for result in results],
        "summary": {
            "passed": passed,
            "failed": total - passed,
            "total": total,
            "pass_rate": round(passed / total, 3),
        },
    }

"""The eval files in the skill's folder."""

from typing import Any

from pydantic import BaseModel, ConfigDict, TypeAdapter

import planning
from skill.resources import SKILL_FOLDER


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Query(_Strict):
    query: str
    should_trigger: bool


class Call(_Strict):
    tool: str
    arguments: dict[str, Any] = {}


class Fact(_Strict):
    """A report made before the conversation begins."""

    by: str = "Alex"
    report: dict[str, Any]


class Case(_Strict):
    id: int
    prompt: str
    expected_output: str
    given: list[Fact] = []
    #: What the person says before the prompt. Only the prompt's turn is graded.
    earlier: list[str] = []
    #: Every call of the turn, in order. A text argument need only contain the text given here.
    calls: list[Call]
    says: list[str] = []
    never_says: list[str] = []


class _Cases(_Strict):
    skill_name: str
    evals: list[Case]


def queries() -> list[Query]:
    text = (SKILL_FOLDER / "evals/eval_queries.json").read_bytes()
    return TypeAdapter(list[Query]).validate_json(text)


def cases() -> list[Case]:
    names = ["evals.json", *(["planning_evals.json"] if planning.is_on() else [])]
    files = ((SKILL_FOLDER / "evals" / name).read_bytes() for name in names)
    return [case for text in files for case in _Cases.model_validate_json(text).evals]

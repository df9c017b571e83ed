import json

import pytest

from skill.evals.cases import Call, cases, queries
from skill.evals.grades import faults, grade_response
from skill.evals.model import MAX_ROUNDS, Answer, ModelAgent
from skill.language_model.chat import Chat, ChatFailed
from skill.tools import CORE_TOOLS
from tests.support.installation import Installation
from tests.support.language_model import KEY, calling, saying

# The evals keep their household in memory, whatever the database.
pytestmark = pytest.mark.once

ASKING = next(case for case in cases() if case.prompt == "Where's my wallet?")
LOCATE = Call(tool="locate_item", arguments={"item_name": "My Wallet"})
SPEECH = "You last reported your wallet on the piano just now."


def knows_only_wallets(request):
    last = request["messages"][-1]
    if last["role"] == "tool":
        return saying(json.loads(last["content"])["speech"])
    if "wallet" not in last["content"]:
        return saying("I can't help with that.")
    if request["tools"][0]["function"]["name"] == "load_skill":
        return calling(("load_skill", {"name": "custody"}))
    return calling(("locate_item", {"item_name": "my wallet"}))


@pytest.fixture
def agent(model):
    return ModelAgent(Chat.from_settings(10))


@pytest.fixture
def bare():
    with Installation(migrated=False, DATABASE_URL="", NO_PROXY="127.0.0.1") as installation:
        yield installation


def test_the_evals_need_a_model(bare):
    result = bare.run("run_evals", check=False)
    assert result.returncode
    assert "Give both --url and --model" in result.stderr


def test_the_evals_use_the_households_model_and_give_its_key_to_no_other(bare, model):
    model.will((429, {}))
    for flags in ([], ["--url", model.url, "--model", "other"]):
        assert "429" in bare.run("run_evals", *flags, check=False, **model.environment).stderr
    sent = [(key, request["model"]) for _, key, request in model.seen]
    assert sent == [(f"Bearer {KEY}", "tiny"), (None, "other")]


def test_a_model_gets_the_skill_and_the_real_tools_and_is_marked(bare, model):
    model.answer = knows_only_wallets
    arguments = ["--url", model.url, "--model", "tiny", "--json"]
    result = bare.run("run_evals", *arguments, check=False, CUSTODY_MODEL_KEY="sesame")
    graded = json.loads(result.stdout)

    def passed(suite):
        return {each["text"] for each in graded[suite]["assertion_results"] if each["passed"]}

    near_misses = {query.query for query in queries() if not query.should_trigger}
    assert passed("triggers") == {"I put my wallet on the piano", *near_misses}
    assert "Where's my wallet?" in passed("responses")
    assert "Forget my wallet" not in passed("responses")
    assert result.returncode == 1
    assert (bare.data_dir / "custody.sqlite3").stat().st_size == 0

    (path, key, first), (_, _, last) = model.seen[0], model.seen[-1]
    assert (path, key, first["model"]) == ("/v1/chat/completions", "Bearer sesame", "tiny")
    assert "description: Remembers where" in first["messages"][0]["content"]
    assert "## Lost Mode" not in first["messages"][0]["content"]
    assert "## Lost Mode" in last["messages"][0]["content"]
    offered = [tool["function"]["parameters"] for tool in last["tools"]]
    assert offered == [tool.input_schema for tool in CORE_TOOLS]


@pytest.mark.parametrize(
    ("name", "arguments"), [("locate_item", "{oops"), ("locate_item", "[]"), ("teleport", "{}")]
)
def test_a_model_that_keeps_sending_nonsense_fails_its_eval(db, model, agent, name, arguments):
    model.answer = lambda request: calling((name, arguments))
    assert not grade_response(agent, ASKING).passed
    assert len(model.seen) == MAX_ROUNDS


@pytest.mark.parametrize(
    ("response", "reason"),
    [((401, {"error": "bad key"}), "401.*key"), ((200, {"choices": []}), "chat completion")],
)
def test_a_failing_server_is_not_marked_as_a_wrong_answer(model, agent, response, reason):
    model.answer = lambda request: response
    with pytest.raises(ChatFailed, match=reason):
        agent.activates("Track my parcel")


@pytest.mark.parametrize(
    ("speech", "calls", "fault"),
    [
        (SPEECH, [LOCATE], None),
        (f"{SPEECH} Or try the car.", [LOCATE], "not the reply's speech"),
        ("Your wallet is on the piano.", [LOCATE], "did not say 'reported'"),
        (SPEECH, [], "called nothing"),
        (SPEECH, [LOCATE, LOCATE], "called locate_item"),
        (SPEECH, [Call(tool="locate_item", arguments={"item_name": "wallet"})], "called"),
    ],
)
def test_marking(speech, calls, fault):
    found = faults(ASKING, Answer(speech, calls, [{"speech": SPEECH}]))
    assert fault in "; ".join(found) if fault else not found


def test_confirming_on_the_persons_behalf_is_a_fault():
    case = next(case for case in cases() if case.prompt == "Forget my wallet")
    hasty = Call(tool="forget_item", arguments={"item_name": "my wallet", "confirmed": True})
    assert faults(case, Answer("Sure?", [hasty], [{"speech": "Sure?"}]))

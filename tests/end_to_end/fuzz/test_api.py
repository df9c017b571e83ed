import os
import subprocess
import sys
from pathlib import Path

from tests.end_to_end.fuzz.budget import is_long_run
from tests.support.client import RawClient
from tests.support.reporting import put

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
]


def test_schemathesis_gets_only_declared_answers(server, members, tmp_path):
    token = members["Alex"]["token"]
    with RawClient(server.mcp_url, token) as client:
        item_id = put(client, "the easel", "in the studio")["item_id"]
    # Without a real id, nearly every request would end at a 404.
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\n"path.item_id" = "{item_id}"\n')
    # A 429 is a declared answer too, so requests past the link's limit would pass untested.
    long_budget = ["--max-examples=400", "--rate-limit=9/s"]
    budget = long_budget if is_long_run() else ["--max-examples=15", "--seed=1"]
    phases = "coverage,fuzzing" if is_long_run() else "fuzzing"
    result = subprocess.run(
        [
            Path(sys.executable).with_name("schemathesis"),
            *("run", f"{server.url}/api/v1/schema/", f"--url={server.url}", *budget),
            *(f"--header=Authorization: Bearer {token}", f"--checks={','.join(CHECKS)}"),
            *(f"--phases={phases}", "--suppress-health-check=all", "--max-redirects=0"),
        ],
        cwd=tmp_path,
        env={**os.environ, "NO_PROXY": "*"},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert server.log_lines(method="POST", route="/api/v1/items/<str:item_id>/events/")
    assert not server.log_lines(http_status=429)

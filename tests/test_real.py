"""Pinned real packages. A test is skipped only where its download cannot be reached."""

import json
import os
import re
import subprocess

import pytest

from tests.support import tokenaudit, verify

pytestmark = pytest.mark.real


def audited(*arguments):
    _, [result] = verify(*arguments)
    if result["is_outage"]:
        pytest.skip(f"cannot be downloaded: {result['reason']}")
    return result


@pytest.mark.parametrize(
    ("version", "scenario", "fault"),
    [
        ("clawdmeter@v3.0.0", "realistic", "sums-every-record"),
        ("clawdmeter@v3.0.1", "realistic", None),
        ("claude-usage@67023b2", "split-message", "sums-every-record"),
        ("claude-usage@04841fc", "split-message", None),
        ("tokenjam@0.5.1", "split-message", "dedups-by-uuid"),
        ("tokenjam@0.5.2", "split-message", None),
        ("cctrack@0.4.1", "replayed-file", "collapses-per-file"),
        ("cctrack@0.5.0", "replayed-file", None),
        ("claude-monitor@4.0.0", "growing-usage", "keeps-first-record"),
        ("ccusage@18.0.11", "growing-usage", "keeps-first-record"),
        ("ccusage@20.0.20", "no-request-id", None),
        ("ccusage@20.0.23", "no-request-id", "needs-request-id"),
        ("ccstatusline@2.2.30", "no-stop-reason", "needs-stop-reason"),
        ("claude-code-log@1.7.0", "workflow-agents", "fixed-depth"),
        ("claude-goblin@0.1.10", "replayed-file", "sums-every-record"),
    ],
)
def test_a_known_result(version, scenario, fault):
    result = audited(version, "--scenario", scenario)
    assert result["verdict"] == ("red" if fault else "green"), result["reason"]
    assert not fault or fault in result["faults"]


def test_bisect_finds_the_ccusage_regression():
    audited("ccusage@20.0.20", "--scenario", "control")
    done = tokenaudit(
        "bisect", "ccusage@20.0.18..20.0.24", "--scenario", "no-request-id", "--json", "-"
    )
    found = json.loads(done.stdout)
    assert found["before"] >= "20.0.20"
    assert "20.0.20" < found["after"] <= "20.0.23"


def test_a_bundle_needs_only_the_tracker(tmp_path):
    audited("cctrack@0.4.1", "--scenario", "control")
    tokenaudit("verify", "cctrack@0.4.1", "--scenario", "replayed-file", "--json", tmp_path / "r")
    tokenaudit("report", tmp_path / "r", "--format", "bundle", "--out", tmp_path / "b")
    [commands] = re.findall(r"```sh\n(.*?)```", (tmp_path / "b/README.md").read_text(), re.S)
    offline = commands.replace("\ncctrack\n", "\nunshare -rn cctrack\n")
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    done = subprocess.run(
        ["sh", "-ec", offline], cwd=tmp_path / "b", env=environment, capture_output=True, text=True
    )
    assert offline != commands
    assert re.search(r"Output tokens: +400\b", done.stdout), done.stderr


def test_a_fresh_capture_tells_two_real_trackers_apart(tmp_path):
    done = tokenaudit("capture", "2.1.80", tmp_path)
    if "cannot reach" in done.stderr:
        pytest.skip(f"cannot be downloaded: {done.stderr}")
    ledger = json.loads((tmp_path / "blocks-gaps/ledger.json").read_text())
    assert (done.returncode, ledger["served"]) == (0, ledger["recoverable"])
    corpus = ("--corpus", tmp_path / "blocks-gaps/projects")
    assert audited("claude-monitor@4.0.0", *corpus)["faults"] == ["keeps-first-record"]
    assert audited("cctrack@0.11.0", *corpus)["verdict"] == "green"

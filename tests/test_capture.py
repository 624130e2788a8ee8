"""The committed captures: against the mock's ledger, and as a check on the generator."""

import json

import msgspec
import pytest

from harness.capture import capture, drift
from harness.capture.scrub import scrubbed
from harness.scenarios import catalogue
from harness.scenarios.corpus import REFERENCE_TIME, Scenario
from harness.scenarios.recipe import Recipe
from tests.support import tokenaudit, toy, verify

CAPTURED = catalogue.built_in("captured")
GROWING = {"records": 4, "early": "placeholder"}
WHOLE = {"records": 4, "stop_reason": "all"}
# For each capture, the sessions of a recipe that claims to write the same shape.
SAME_SHAPE = {
    "2.0.14-blocks-gaps": [[GROWING]],
    "2.0.14-cut-stream": [[{"stop_reason": "none"}, {"request_id": "previous"}]],
    "2.1.80-blocks-gaps": [[GROWING]],
    "2.1.80-no-request-id": [[GROWING | {"request_id": "none"}]],
    "2.1.80-resume": [[GROWING, {}]],
    "2.1.80-subagent": [[{"agent": {"steps": [GROWING]}}, {}]],
    "2.1.80-fork": [[GROWING | {"name": "a"}], [{"replay": "a", "changes": ["session_id"]}, {}]],
    "2.1.114-blocks-fast": [[WHOLE]],
    "2.1.114-subagent": [[{"agent": {"steps": [GROWING]}}, {}]],
}


def files(name):
    root = CAPTURED[name] / "projects"
    return {str(p.relative_to(root)): p.read_bytes() for p in sorted(root.rglob("*.jsonl"))}


def replies(transcripts):
    """The fields and types of each assistant record."""
    records = (json.loads(line) for data in transcripts.values() for line in data.splitlines())
    return sorted(sorted(drift.fields(r)) for r in records if r["type"] == "assistant")


def shapes(transcripts):
    return {item for item in drift.vocabulary(transcripts) if item.startswith(("repeats", "copy"))}


@pytest.mark.parametrize("name", CAPTURED)
def test_the_counter_equals_the_mocks_ledger_but_for_what_the_writer_lost(name):
    calls = json.loads((CAPTURED[name] / "ledger.json").read_text())["calls"]
    accounts = capture.accounts(files(name), msgspec.convert(calls, list[capture.Served]))
    is_lossy = name in ("2.0.14-fork", "2.1.80-blocks-late", "2.1.358-compaction")
    assert (accounts.unaccounted, accounts.served != accounts.recoverable) == ([], is_lossy)


@pytest.mark.parametrize("name", SAME_SHAPE)
def test_the_generator_agrees_with_a_capture_field_by_field(name):
    version = name.partition("-")[0]
    sessions = [{"version": version, "steps": steps} for steps in SAME_SHAPE[name]]
    ours = Scenario(name, "", msgspec.convert({"sessions": sessions}, Recipe), 1).files(
        [REFERENCE_TIME]
    )
    assert replies(ours) == replies(files(name))
    assert shapes(ours) == shapes(files(name))


@pytest.mark.parametrize(
    ("name", "scenario"), [("2.0.14-fork", "old-fork"), ("2.1.358-compaction", "zeroed-copy")]
)
def test_a_generated_copy_changes_what_the_writer_changes(name, scenario):
    ours = catalogue.load(scenario).files([REFERENCE_TIME])
    copies = [
        {shape for shape in shapes(each) if shape.startswith("copy")}
        for each in (ours, files(name))
    ]
    assert copies[0] == copies[1] != set()


def test_an_error_record_agrees_field_by_field():
    theirs = [
        fields for fields in replies(files("2.1.114-cut-stream")) if "error: string" in fields
    ]
    assert theirs[0] in replies(catalogue.load("synthetic-errors").files([REFERENCE_TIME]))


def test_drift_reports_only_what_is_new():
    known = catalogue.load("control").files([REFERENCE_TIME])
    assert drift.drift([known]) == []
    changed = {path: data.replace(b'"service_tier"', b'"tier"') for path, data in known.items()}
    assert drift.drift([changed]) == ["field message.usage.tier: string"]


def test_the_committed_captures_hold_no_text():
    assert all(scrubbed(data) == data for name in CAPTURED for data in files(name).values())
    assert (
        scrubbed(b'{"type":"a","text":"prose","tools":{"prose":1}}')
        == b'{"type":"a","text":"x","tools":{}}\n'
    )


def test_the_captured_suite_runs_offline():
    assert verify(*toy(), "--suite", "captured")[0] == 0
    _, [result] = verify(*toy("keeps-first-record"), "--suite", "captured")
    assert result["faults"] == ["keeps-first-record"]


def test_capture_refuses_without_a_network_of_its_own(tmp_path):
    done = tokenaudit("capture", "2.1.80", tmp_path / "out", TOKENAUDIT_SANDBOX="landlock")
    assert (done.returncode, (tmp_path / "out").exists()) == (3, False)

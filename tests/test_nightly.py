"""Nights, one after another, on a tracker in a real repository."""

import json
import shutil
import time

import pytest

from harness.audit.auditor import Auditor
from harness.judging.changes import pins
from harness.nightly.baseline import Known
from harness.nightly.compare import compare
from harness.sandbox import process
from harness.scenarios import catalogue
from harness.tracker import loader
from tests.support import commit, program, target, tokenaudit


@pytest.fixture
def night(tmp_path):
    commit(tmp_path / "repository", program(), "v1.9")
    target(tmp_path, {"git": f"file://{tmp_path}/repository"})
    (tmp_path / "watch.yaml").write_text(
        "suite: core\nfuzz_seconds: 0\ntargets:\n  toy:\n    target: target.yaml\n"
        "    follow: releases\n    tickets: {collapses-per-file: 'https://example.invalid/7'}\n"
    )

    def run(*arguments, **environment):
        done = tokenaudit("nightly", *arguments, cwd=tmp_path, **environment)
        assert "Traceback" not in done.stderr, done.stderr
        return done.returncode, done.stdout

    assert run()[0] == 1
    run("--accept")
    return run


def test_a_regression_is_bisected_and_reported_once(tmp_path, night):
    repository, output = tmp_path / "repository", tmp_path / "runs/nightly"
    culprit = commit(repository, program("collapses-per-file"))
    commit(repository, program("collapses-per-file") + "#", "v1.10")
    before = (tmp_path / "baselines/toy.yaml").read_text()
    status, shown = night()
    assert (status, "regression: toy v1.10" in shown, "replayed-file" in shown) == (1, True, True)
    [ticket] = output.glob("toy/*/ticket.md")
    assert ticket.read_text().startswith(f"**toy {culprit[:7]}** reports")
    assert "<failure" in (output / "junit.xml").read_text()
    assert (tmp_path / "baselines/toy.yaml").read_text() == before
    night("--accept")
    status, shown = night(TZ="Pacific/Kiritimati")
    assert (status, shown.splitlines()[0]) == (0, "Nothing changed.")
    assert "<https://example.invalid/7>" in (output / "summary.md").read_text()
    assert "<failure" not in (output / "junit.xml").read_text()


def test_an_outage_or_a_silent_job_is_no_verdict(tmp_path, night):
    before = (tmp_path / "baselines/toy.yaml").read_text()
    night()
    with (tmp_path / "watch.yaml").open("a") as watch:
        watch.write("  example: {versions: [v2.0.0]}\n")
    assert night("--jobs")[1] == '["toy", "example"]\n'
    status, shown = night("--report")
    assert (status, "example: its job never reported" in shown) == (3, True)
    night("--only", "example")
    night("--accept")
    shutil.rmtree(tmp_path / "repository")
    status, shown = night(TOKENAUDIT_CACHE=tmp_path / "empty")
    assert (status, "could not be measured: toy" in shown, "example" in shown) == (3, True, False)
    night("--accept")
    assert (tmp_path / "baselines/toy.yaml").read_text() == before


def test_a_result_that_varies_is_flaky(tmp_path, night):
    noise = "totals['output'] += len(rows) == 5 and int.from_bytes(os.urandom(3))\n    recent ="
    commit(tmp_path / "repository", program().replace("recent =", noise), "v2")
    status, shown = night()
    assert (status, "flaky: toy v2" in shown, "regression" in shown) == (3, True, False)


@pytest.mark.parametrize(
    ("was", "now", "kinds"),
    [
        ({"p": "input=1"}, {"p": "input=2/1"}, ["regression"]),
        ({"p": "input=1"}, {"p": "crash"}, ["regression"]),
        ({"p": "input=1"}, {"p": "input=1 !"}, ["regression"]),
        ({"p": "input=2/1"}, {"p": "input=1"}, ["fixed"]),
        ({"p": "input=2/1"}, {"p": "input=3/1"}, ["wrong in a new way"]),
        ({"p": "input=2/1"}, {"p": "input=2/1"}, []),
        ({"p": "input=2/1"}, {"p": "error"}, ["could not be measured"]),
        ({"p": "input=2/1"}, {"q": "input=1"}, ["not comparable"]),
        ({"p": "input=1"}, {"p": "input=2/1", "_digest": "new"}, ["not comparable"]),
        (None, {"p": "input=1"}, ["not comparable"]),
        ({"p": "error"}, {"p": "error"}, []),
        ({"p": "input=1"}, None, ["not comparable"]),
    ],
)
def test_each_difference_has_its_kind(was, now, kinds):
    before, after = (
        Known("red", scenarios={"s": {"_digest": "old"} | side} if side else {})
        for side in (was, now)
    )
    assert [change.kind for change in compare("1", before, after, same_code=True)] == kinds


def test_the_date_changes_no_pinned_number(tmp_path, monkeypatch):
    """The harness's clock is moved. These probes look at no clock of their own."""
    (tmp_path / "tracker.py").write_text(program("keeps-first-record"))
    call = {"command": "python -S tracker.py", "metrics": ["output"]}
    probes = {
        "month": call | {"window": "month"},
        "days": call | {"rows": "rows", "by": "day", "key": "day"},
    }
    subject = loader.subject(str(target(tmp_path, probes=probes)))
    corpora = catalogue.select(
        None, ["growing-usage", "realistic", "across-midnight", "old-fork"], 1
    )
    seen = set()
    # Noon; the first minute of a month; half past midnight; an hour in which clocks change.
    for moment in (1_789_473_600, 1_790_812_830, 1_789_432_200, 1_792_890_000):
        monkeypatch.setattr(time, "time", lambda moment=moment: moment)
        with Auditor(process.choose()) as auditor:
            [audit] = auditor.audit([subject], corpora)
        assert audit.result.faults == ["keeps-first-record"]
        seen.add(json.dumps(pins(audit.result)))
    assert len(seen) == 1

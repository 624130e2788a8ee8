"""Bisection, fuzzing and the pytest plugin."""

import json
import subprocess
import sys

import pytest

from tests.support import TRACKERS, commit, git, program, target, tokenaudit, toy, verify

RIGHT, WRONG, BROKEN = program(), program("sums-every-record"), "import nothing_of_the_kind"
PLANTED = [
    *("line-over-8k", "user-text", "no-output", "emoji", "no-tier", "old-writer"),
    *("many-blocks", "many-files", "first-match", "capped-input"),
]


def bisect(tmp_path, versions):
    path = target(tmp_path, {"git": "repository"})
    return tokenaudit("bisect", f"{path}@{versions}", "--scenario", "split-message", "--json", "-")


@pytest.mark.parametrize(("old", "new"), [(RIGHT, WRONG), (WRONG, RIGHT)], ids=["breaks", "mends"])
def test_bisect_steps_over_what_cannot_run(tmp_path, old, new):
    for number, source in enumerate([BROKEN, old, old, BROKEN, new, new]):
        commit(tmp_path / "repository", source, f"v{number}")
    found = json.loads(bisect(tmp_path, "v0..v5").stdout)
    assert (found["before"], found["after"], [*found["skipped"]]) == ("v2", "v4", ["v0", "v3"])
    assert bisect(tmp_path, "v4..v5").returncode == 2


def test_bisect_follows_a_merge_into_its_branch(tmp_path):
    repository = tmp_path / "repository"
    commit(repository, RIGHT, "v1")
    git(repository, "checkout", "-b", "topic")
    commits = [commit(repository, source) for source in (RIGHT + "#", WRONG, WRONG + "#")]
    git(repository, "checkout", "main")
    git(repository, "merge", "--no-ff", "topic", "-m", "Merge")
    found = json.loads(bisect(tmp_path, "v1..main").stdout)
    assert [found["before_revision"], found["after_revision"]] == commits[:2]


def fuzz(tmp_path, *arguments):
    done = tokenaudit("fuzz", *arguments, "--json", "-", cwd=tmp_path)
    [result] = json.loads(done.stdout)["results"]
    return done.returncode, result


def test_fuzz_looks_past_a_known_fault_and_saves_what_it_finds(tmp_path):
    tracker = toy("collapses-per-file", "planted-old-writer")
    status, result = fuzz(tmp_path, *tracker, "--seed", 1, "--examples", 30)
    known, new = result["findings"]
    assert (status, known["known"], known["faults"]) == (1, True, ["collapses-per-file"])
    assert (new["known"], new["recipe"]["sessions"][0]["version"]) == (False, "1.0.24")
    assert new["records"] <= 2
    [saved] = (tmp_path / "findings").iterdir()
    assert verify(*tracker, "--scenario", saved)[0] == 1
    assert verify(*toy(), "--scenario", saved)[0] == 0


@pytest.mark.long
@pytest.mark.parametrize("fault", PLANTED)
def test_fuzz_finds_a_fault_that_the_catalogue_misses(tmp_path, fault):
    status, result = fuzz(tmp_path, *toy(f"planted-{fault}"), "--seed", 2027, "--examples", 200)
    assert all(check["outcome"] != "fail" for check in result["checks"])
    assert (status, result["findings"][0]["known"]) == (1, False)
    assert result["findings"][0]["records"] <= {"many-files": 120, "many-blocks": 12}.get(fault, 4)


@pytest.mark.long
@pytest.mark.parametrize("name", ["tracker", "in_sql", "tailer"])
def test_fuzz_finds_nothing_in_a_right_tracker(tmp_path, name):
    tracker = ("--command", f"python -S {name}.py", "--source", TRACKERS)
    status, result = fuzz(tmp_path, *tracker, "--seed", 5, "--examples", 2000)
    assert (status, result["fuzzed"], result["findings"]) == (0, 2000, [])


@pytest.mark.parametrize(
    ("source", "summary"),
    [
        (WRONG, "2 passed, 1 xfailed"),
        (RIGHT, "1 failed, 2 passed"),
        (BROKEN, "3 failed"),
    ],
    ids=["known", "fixed", "not measured"],
)
def test_the_plugin_holds_known_failures_strictly(tmp_path, source, summary):
    (tmp_path / "tracker.py").write_text(source)
    (tmp_path / "test_tokens.py").write_text(
        "from harness.pytest_plugin import scenario_tests\n"
        "test_tokens = scenario_tests(command='python -S tracker.py', suite=None, "
        "scenarios=['split-message', 'equal-usage'], known={'split-message': 'sums records'})"
    )
    workers = ["-n", "2"] * (source == WRONG)
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", *workers],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.stdout.splitlines()[-1].startswith(f"{summary} in"), done.stdout

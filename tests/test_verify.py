"""`tokenaudit verify`, as people run it."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, git, program, target, tokenaudit, toy, verify

BASELINE = ROOT / "harness/targets/example/baseline.json"
ON_SPLIT = ("--scenario", "split-message")


def test_the_example_turns_from_red_to_green_and_meets_its_baseline(tmp_path):
    done = tokenaudit("verify", "example@all", "--baseline", BASELINE, "--save", tmp_path)
    [folder] = tmp_path.iterdir()
    results = json.loads((folder / "run.json").read_text())["results"]
    assert [(r["version"], r["verdict"], r["faults"]) for r in results] == [
        ("v1.0.0", "red", ["sums-every-record"]),
        ("v1.1.0", "red", ["keeps-first-record"]),
        ("v2.0.0", "green", []),
    ]
    assert [r["evidence"][0]["records"] for r in results[:2]] == [3, 3]
    assert (done.returncode, "\x1b" in done.stdout) == (0, False)
    assert all(part in done.stdout for part in ("2.005×", "GREEN", str(folder)))
    assert (folder / "ticket.md").read_text().startswith("Fix confirmed")


def test_a_changed_number_fails_the_baseline_though_the_verdict_stays(tmp_path):
    path = tmp_path / "run.json"
    arguments = ("verify", *toy("sums-every-record"), *ON_SPLIT, "--no-reduce")
    assert tokenaudit(*arguments, "--json", path).returncode == 1
    assert tokenaudit(*arguments, "--baseline", path).returncode == 0
    record = json.loads(path.read_text())
    record["results"][0]["checks"][-3]["reported"] += 1
    path.write_text(json.dumps(record), encoding="utf-16")
    done = tokenaudit(*arguments, "--baseline", path)
    assert (done.returncode, "split-message: account was cache_read=" in done.stdout) == (1, True)


def test_saving_beside_the_scratch_homes_does_not_hide_them(tmp_path):
    done = tokenaudit(
        "verify", *toy(), "--scenario", "control", "--save", tmp_path, TMPDIR=tmp_path
    )
    assert done.returncode == 0


def test_one_scenario_alone_still_gets_the_right_cause():
    status, [result] = verify(*toy("needs-request-id"), "--scenario", "no-request-id")
    assert (status, result["faults"]) == (1, ["needs-request-id"])
    assert {check["scenario"] for check in result["checks"]} == {"control", "no-request-id"}


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("", "printed nothing"),
        ("import os; os._exit(0)", "printed nothing"),
        ("print('hello')", "did not print JSON"),
        ("print('{}')", "none of the metrics"),
        ('print(\'{"input": 0, "output": 0}\')', "only zeros"),
        ("print('{\"input\": NaN}')", "not a number"),
        ("print('{\"input\": true}')", "not a number"),
        ("while True: pass", "no answer in 1 s"),
        ("while True: print('x' * 99999)", "limit on output"),
        ("import PyQt9", "needs the module PyQt9. To fake it"),
        ("raise SystemExit(4)", "status 4"),
    ],
)
def test_a_tracker_that_fails_the_control_is_not_measured(tmp_path, source, reason):
    (tmp_path / "tracker.py").write_text(source)
    status, [result] = verify(target(tmp_path, timeout=1))
    assert (status, result["verdict"]) == (3, "error")
    assert reason in result["reason"]


@pytest.mark.parametrize(
    ("misdeed", "status", "kind"),
    [
        ("raise KeyError('boom')", 1, "crash"),
        ("time.sleep(60)", 1, "hang"),
        ("sys.exit(0)", 3, "error"),
        ("print('{\"input\": 1}'); sys.exit(0)", 3, "error"),
        ("import absent_module", 3, "error"),
        ("raise MemoryError", 3, "error"),
    ],
)
def test_what_happens_after_the_control(tmp_path, misdeed, status, kind):
    guard = f"if len(list(files())) == 1:\n    {misdeed}\nif __name__"
    (tmp_path / "tracker.py").write_text(program().replace("if __name__", guard))
    found, [result] = verify(target(tmp_path, timeout=1), *ON_SPLIT)
    assert (found, [problem["kind"] for problem in result["problems"]]) == (status, [kind])


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        (["exampel@latest"], "Did you mean example?"),
        (["example@v2.0.1"], "Did you mean v2.0.0?"),
        (["example", "--suite", "ful"], "Did you mean full?"),
        (["example", "--scenario", "split-mesage"], "Did you mean split-message?"),
        (["example@v2.0.0..v1.0.0"], "Write OLD..NEW"),
        (["example", "--corpus", "nowhere"], "does not exist"),
        (["example", "--baseline", "README.md"], "not a run record"),
        (["--command", "say 'hi"], "open quote"),
        ([], "name a TARGET"),
    ],
)
def test_a_wrong_call_gets_one_line(arguments, hint):
    done = tokenaudit("verify", *arguments, cwd=ROOT)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert hint in done.stderr


@pytest.fixture
def old_corpus(tmp_path):
    tokenaudit("generate", "realistic", tmp_path / "home")
    for path in (tmp_path / "home").rglob("*.jsonl"):
        text = path.read_text()
        year = text.partition('"timestamp":"')[2][:4]
        path.write_text(text.replace(f'"timestamp":"{year}', '"timestamp":"2024'))
    return tmp_path / "home/.claude/projects"


def test_old_dates_in_a_supplied_corpus_are_no_false_red(tmp_path, old_corpus):
    (source := tmp_path / "source").mkdir()
    (source / "tracker.py").write_text(program() + "\nimport shutil; shutil.rmtree(ROOT)")
    probe = {"command": "python -S tracker.py", "rows": "recent", "window": "5h"}
    path = target(source, probes={"recent": probe | {"metrics": ["output"]}})
    status, [result] = verify(path, "--corpus", old_corpus)
    assert (status, result["checks"][-1]["scenario"]) == (0, "supplied")
    assert result["checks"][-1]["truth"] > 0
    assert any(old_corpus.iterdir())


def test_a_supplied_corpus_is_diagnosed_and_reduced(old_corpus):
    done = tokenaudit(
        "verify",
        *toy("maximum-per-bucket", "collapses-per-file"),
        "--corpus",
        old_corpus,
        "--json",
        "-",
    )
    [result] = json.loads(done.stdout)["results"]
    assert (done.returncode, result["faults"]) == (1, ["collapses-per-file"])
    assert result["evidence"][0]["records"] <= 4


def test_make_verify_passes_its_values_as_text(tmp_path):
    done = subprocess.run(
        ["make", "-s", "verify", f"TARGET=$(shell touch {tmp_path}/a)`touch {tmp_path}/b`"],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "tokenaudit: " in done.stderr


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_it_works_when_installed_outside_the_checkout(tmp_path, origin):
    copy = tmp_path / "copy"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "runs", "tests", "__pycache__"))
    pip = [sys.executable, "-m", "pip", "-qq"]
    offline = ["--no-deps", "--no-build-isolation", "--no-index"]
    if origin == "git":
        for step in (["init"], ["add", "."], ["commit", "-m", "All"]):
            git(copy, *step)
        package = f"git+file://{copy}"
    else:
        subprocess.run([*pip, "wheel", *offline, "-w", tmp_path, copy], check=True)
        [package] = tmp_path.glob("*.whl")
    site = tmp_path / "sité packages"
    subprocess.run([*pip, "install", *offline, "--no-compile", "-t", site, package], check=True)
    assert [
        path.name for path in site.iterdir() if "-" not in path.name and path.name != "bin"
    ] == ["harness"]
    (site / "harness/corpora/core/realistic.yaml").rename(site / "harness/corpora/core/ours.yaml")
    status, [result] = verify("example@latest", cwd=tmp_path, PYTHONPATH=site)
    assert (status, "ours" in {check["scenario"] for check in result["checks"]}) == (0, True)

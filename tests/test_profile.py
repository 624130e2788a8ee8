"""`tokenaudit profile`, and what may be shared from a user's own transcripts."""

import json
import os
import random
import zipfile

import pytest

from harness.counting import reader, rule
from harness.counting.faults import BY_NAME
from harness.counting.figures import total
from harness.profile import tally
from harness.profile.profile import profile
from tests.support import tokenaudit, toy

SECRET = "hunter2"


def record(message, output, **fields):
    usage = {"input_tokens": 10, "output_tokens": output}
    body = {"id": message, "model": fields.pop("model", "claude-haiku-4-5"), "usage": usage}
    body |= {
        "content": [{"type": "text", "text": fields.pop("text", "")}],
        "stop_reason": "end_turn",
    }
    common = {
        "timestamp": "2026-01-01T00:00:00.000Z",
        "uuid": "u",
        "sessionId": "s",
        "version": "2.0.0",
    }
    return json.dumps(
        {"type": "assistant", "message": body, **common, **fields}, separators=(",", ":")
    )


def write(path, *lines):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines))


@pytest.mark.parametrize(
    ("grows", "best", "rivals"),
    [
        (lambda side, old, luck: side, ("isSidechain",), []),
        (lambda side, old, luck: old, ("version",), []),
        (lambda side, old, luck: side or old, ("isSidechain", "version"), []),
        (lambda side, old, luck: side != old, ("isSidechain", "version"), []),
        (lambda side, old, luck: luck < 0.3, (), []),
    ],
    ids=["the field", "the version", "either", "only both", "neither"],
)
def test_a_planted_cause_is_found(tmp_path, grows, best, rivals):
    chance, lines = random.Random(1), []
    for number in range(600):
        side, minor = chance.random() < 0.4, chance.randrange(12)
        fields = {"isSidechain": side, "version": f"2.1.{minor}"}
        fields["model"] = chance.choice(["claude-haiku-4-5", "claude-opus-4-5"])
        first = 5 if grows(side, minor < 5, chance.random()) else 99
        lines += [record(f"m{number}", output, **fields) for output in (first, 99)]
    write(tmp_path / "p/s.jsonl", *lines)
    explanation = profile(tmp_path)[0].explanation
    assert (explanation.best, explanation.rivals) == (best, rivals)


def test_fields_that_go_together_cannot_be_told_apart(tmp_path):
    write(tmp_path / "p/s.jsonl", *(record(f"m{n // 2}", 9, version="2.1.9") for n in range(200)))
    side = (record(f"a{n // 2}", 5 + n % 2, isSidechain=True, version="2.1.1") for n in range(200))
    write(tmp_path / "p/s/subagents/agent-a.jsonl", *side)
    found = profile(tmp_path)[0]
    assert {found.explanation.best, *found.explanation.rivals} == {
        ("isSidechain",),
        ("version",),
        ("layout",),
    }
    assert "cannot tell" in found.explanation.conclusion
    assert "identical in 100% of 100 main-thread groups, version 2.1.9" in found.invariants


def test_grouping_by_id_alone_invents_anomalies(tmp_path):
    for name in "ab":
        write(tmp_path / f"p/{name}.jsonl", *(record(m, n) for n in (5, 300) for m in "xyz"))
    found = profile(tmp_path)[0]
    assert (found.phantom_non_monotonic, found.ids_in_several_files) == (3, 3)
    assert (found.shapes, found.totals["output"]) == ({"growing": 6}, 900)


def test_workers_give_what_the_one_rule_gives(tmp_path, monkeypatch):
    tokenaudit("generate", "realistic", tmp_path, "--messages", 900)
    whole = profile(tmp_path)[0]
    monkeypatch.setattr(tally, "_RUN_BYTES", 1)
    assert profile(tmp_path)[0] == whole
    root = tmp_path / ".claude/projects"
    entries = [
        entry
        for path in sorted(root.rglob("*.jsonl"), key=str)
        for entry in reader.read_lines(
            path.read_bytes().split(b"\n"), str(path.relative_to(root)), tally.Counter()
        )
    ]
    for name, ratios in whole.fault_ratios.items():
        wrong = total(rule.count(entries, rule.Rule(**BY_NAME[name].changes)))
        assert ratios == {m: round(wrong[m] / total(rule.count(entries))[m], 3) for m in ratios}
        assert ratios["input_output"] != 1


@pytest.mark.parametrize(
    "place", ["", ".claude", ".claude/projects", ".claude/projects/p", ".claude/projects/p/s.jsonl"]
)
def test_untidy_files_give_the_right_totals_from_anywhere(tmp_path, place):
    project = tmp_path / ".claude/projects/p"
    spaced = json.dumps(json.loads(record("b", 20)))
    lines = [
        "\ufeff" + record("a", 1),
        "",
        spaced,
        "[]",
        record("c", 300, text="x" * 10**7),
        record("d", 9)[:80],
    ]
    write(project / "s.jsonl", *(line + "\r" for line in lines))
    write(tmp_path / ".claude/history.jsonl", record("not a transcript", 5))
    (project / "loop").symlink_to(project)
    (project / "dead.jsonl").symlink_to("nowhere")
    os.mkfifo(project / "pipe.jsonl")
    found = profile(tmp_path / place)[0]
    assert (found.totals["output"], found.skipped) == (
        321,
        {"not an object": 1, "not valid JSON": 1},
    )


def test_it_reads_the_configured_folder_and_names_what_it_cannot_price(tmp_path):
    write(tmp_path / "projects/p/s.jsonl", record("a", 10**6), record("b", 5, model="my-model"))
    shown = tokenaudit("profile", CLAUDE_CONFIG_DIR=tmp_path).stdout
    assert "No price is known for my-model" in shown
    assert "≥ $5.00" in shown
    assert tokenaudit("profile", CLAUDE_CONFIG_DIR=tmp_path / "absent").returncode == 2


def test_a_file_that_is_not_json_lines_is_refused(tmp_path):
    write(tmp_path / "s.jsonl", f"[{record('a', 1)}]")
    done = tokenaudit("profile", tmp_path)
    assert (done.returncode, "not an object" in done.stderr) == (2, True)


def test_secrets_reach_nothing_that_is_shared(tmp_path):
    texts = dict.fromkeys(
        ("text", "cwd", "gitBranch", "sessionId", "version", "requestId", SECRET), SECRET
    )
    lines = [
        record(SECRET, 7, model=f"claude-{SECRET}", uuid=f"{SECRET}{n}", **texts) for n in range(2)
    ]
    corpus = tmp_path / SECRET
    write(corpus / SECRET / f"{SECRET}.jsonl", *lines, SECRET)
    shared = [
        tokenaudit("profile", corpus, *form).stdout
        for form in (["--json", "-"], ["--format", "markdown"])
    ]
    done = tokenaudit(
        "verify", *toy("sums-every-record"), "--corpus", corpus, "--save", tmp_path / "out"
    )
    [folder] = (tmp_path / "out").iterdir()
    shared += [(folder / name).read_text() for name in ("run.json", "ticket.md")]
    with zipfile.ZipFile(folder / "bundle.zip") as bundle:
        shared += [name + bundle.read(name).decode() for name in bundle.namelist()]
    assert (done.returncode, all(shared)) == (1, True)
    assert not [text for text in shared if SECRET in text]

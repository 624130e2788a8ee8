"""The generator's ledger, the reference counter and the prices."""

import json
from collections import Counter
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.counting import prices, reader, rule
from harness.counting.calls import Tokens
from harness.counting.figures import View, duration, figures, total
from harness.scenarios import catalogue
from harness.scenarios.corpus import REFERENCE_TIME, Scenario
from harness.scenarios.generator import Generator
from harness.search import relations
from harness.search.histories import histories
from tests import generated
from tests.support import ROOT, tokenaudit

RECIPES = list(catalogue.built_in("core", "full", "hardening"))


def play(recipe, seed=1, times=(REFERENCE_TIME,)):
    generator = Generator(recipe, seed, times)
    files = {transcript.path: transcript.data for transcript in generator.transcripts()}
    return generator.ledger, files


def assert_counter_agrees(recipe, seed, times):
    ledger, files = play(recipe, seed, times)
    entries = [
        entry
        for path in sorted(files)
        for entry in reader.read_lines(files[path].split(b"\n"), path, Counter())
    ]
    for view in (View("model"), View("day"), View(window=duration("5h"))):
        assert figures(rule.count(entries), view, times[-1]) == figures(
            ledger.calls(), view, times[-1]
        )
    assert figures(rule.count_each_file(entries), View("file"), 0) == figures(
        ledger.calls_in_each_file(), View("file"), 0
    )


@settings(max_examples=120)
@given(histories())
def test_the_counter_equals_the_ledger_on_any_history(recipe):
    assert_counter_agrees(recipe, 1, [REFERENCE_TIME])


@pytest.mark.parametrize("name", RECIPES)
@settings(max_examples=3)
@given(seed=st.integers(), now=st.integers(1_700_000_000, 2_000_000_000))
def test_the_counter_equals_the_ledger_at_each_read_of_a_scenario(name, seed, now):
    recipe = catalogue.load(name).recipe
    for reads in range(1, recipe.reads + 1):
        assert_counter_agrees(recipe, seed, [now + read for read in range(reads)])


@settings(max_examples=15)
@given(st.integers(1_700_000_000, 2_000_000_000), st.sampled_from(["realistic", "time-windows"]))
def test_totals_and_windows_do_not_follow_the_date(now, name):
    recipe = catalogue.load(name).recipe
    for view in (View("model"), View(window=duration("5h")), View(window=duration("7d"))):
        then = figures(play(recipe)[0].calls(), view, REFERENCE_TIME)
        assert figures(play(recipe, times=[now])[0].calls(), view, now) == then


@settings(max_examples=25)
@given(histories(), st.sampled_from(list(relations.RELATIONS)))
def test_a_relative_has_the_total_that_its_relation_says(recipe, relation):
    for step in recipe.steps():
        step.usage = step.usage or Tokens(11, 22, 33, 44)
    factor = 2 if "sum" in relation else 1
    due = {metric: n * factor for metric, n in total(play(recipe)[0].calls()).items()}
    assert total(play(relations.related(recipe, relation))[0].calls()) == due


def reply(output, stop=None, timestamp="2026-01-01T00:00:00Z", **usage):
    message = {"id": "m", "model": "x", "stop_reason": stop}
    message["usage"] = {"output_tokens": output, **usage}
    return json.dumps({"type": "assistant", "timestamp": timestamp, "message": message}).encode()


@pytest.mark.parametrize(
    ("lines", "tokens"),
    [
        ([reply(9), reply(5, "end_turn", input_tokens=70)], Tokens(0, 9)),
        ([reply(9, "end_turn", input_tokens=1), reply(9, input_tokens=70)], Tokens(1, 9)),
        ([reply(9, input_tokens=70), reply(9, input_tokens=1)], Tokens(70, 9)),
        ([reply(9, input_tokens=7), reply(9, cache_read_input_tokens=7)], Tokens(0, 9, 0, 7)),
        ([reply(9).replace(b'"model"', b'"text": "\\ud83d", "model"')], Tokens(0, 9)),
    ],
    ids=["most output", "then finished", "then larger", "then later", "half a surrogate pair"],
)
def test_the_final_record(lines, tokens):
    [call] = rule.count(reader.read_lines(lines, "p/s.jsonl", Counter()))
    assert call.tokens == tokens


def test_a_message_is_dated_by_its_earliest_record_in_any_file():
    lines = [reply(9, timestamp="2026-01-02T00:00:00Z"), reply(5), reply(5, timestamp="never")]
    [call] = rule.count(reader.read_lines(lines, "p/s.jsonl", Counter()))
    assert call.time == 1767225600


@given(st.lists(st.binary(max_size=30) | st.sampled_from([reply(1)[:n] for n in range(140)])))
def test_the_reader_survives_any_bytes(lines):
    assert len(reader.read_lines([*lines, reply(3)], "p/s.jsonl", Counter())) >= 1


def test_cost_is_exact_and_an_unknown_model_is_not_free():
    tokens = Tokens(1, 10, 300, 1000, cache_write_1h=100)
    assert prices.cost("claude-sonnet-4-5-20250929", tokens) == Decimal("0.001803")
    assert prices.cost("claude-sonnet-4-55", tokens) is None


def test_generated_files_are_current():
    made = generated.files()
    assert [path for path in made if (ROOT / path).read_text() != made[path]] == []
    assert {f"manifests/{path.name}" for path in (ROOT / "manifests").iterdir()} <= made.keys()


def test_a_digest_follows_the_seed_and_not_the_prose():
    scenario = catalogue.load("control")
    reworded = catalogue.load("control")
    reworded.recipe.shape = "Other words."
    assert scenario.digest == reworded.digest != Scenario("x", "", scenario.recipe, 2).digest


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "America/Adak"])
def test_generate_writes_the_committed_totals_in_any_zone(tmp_path, zone):
    made = json.loads(tokenaudit("generate", "realistic", tmp_path, "--json", "-", TZ=zone).stdout)
    committed = json.loads((ROOT / "manifests/realistic.json").read_text())
    assert [made[k] == committed[k] for k in ("totals", "windows", "by_model")] == [True] * 3


@pytest.mark.parametrize("name", ["realistic", "subagent-files", "zeroed-copy"])
def test_generate_writes_as_many_messages_as_asked(tmp_path, name):
    made = tokenaudit("generate", name, tmp_path, "--messages", 777, "--json", "-")
    found = json.loads(tokenaudit("profile", tmp_path, "--json", "-").stdout)
    assert (found["messages"], found["totals"]) == (777, json.loads(made.stdout)["totals"])


def test_generate_leaves_existing_transcripts_alone(tmp_path):
    (tmp_path / ".claude/projects/mine").mkdir(parents=True)
    done = tokenaudit("generate", "control", tmp_path)
    assert (done.returncode, "already holds transcripts" in done.stderr) == (2, True)

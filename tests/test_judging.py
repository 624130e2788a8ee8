"""The edges of a verdict, on readings that are given outright."""

from decimal import Decimal

import pytest
from msgspec import convert
from msgspec.structs import replace

from harness.base.errors import BadInputError
from harness.counting.figures import View, figures
from harness.judging import changes
from harness.judging.record import Check, Problem, Result, Run, ScenarioInfo, exit_status, load
from harness.judging.verdict import Judge, Trial
from harness.scenarios import catalogue
from harness.scenarios.corpus import REFERENCE_TIME, Scenario
from harness.scenarios.recipe import Recipe
from harness.scenarios.supplied import Supplied
from harness.tracker import readings
from harness.tracker.readings import Failure
from harness.tracker.target import Probe
from harness.views.ticket import ticket


@pytest.fixture
def judge(tmp_path):
    """A right tracker, but for `change`, which edits or replaces what it prints on the corpus."""

    def judged(corpus, change=lambda row: None, on_control=lambda row: None, **declared):
        probe = convert({"metrics": ["input", "cost_usd"]} | declared, Probe)
        corpus = catalogue.load(corpus) if isinstance(corpus, str) else corpus
        trials = []
        for each, edit in ((catalogue.load("control"), on_control), (corpus, change)):
            (home := tmp_path / str(len(list(tmp_path.iterdir())))).mkdir()
            trial = Trial(each, home, [each.lay(home, getattr(each, "now", REFERENCE_TIME))])
            snapshot = trial.snapshots[0]
            view = View(window=5 * 3600 if probe.window == "5h" else None)
            row = figures(snapshot.calls, view, snapshot.now)[None]
            if isinstance(failure := edit(row), Failure):
                trial.failures["p"], trial.hung_twice = failure, failure.what == "twice"
            else:
                trial.readings["p"].append(readings.add_up([(None, row)], probe))
            trials.append(trial)
        result = Result(target="t", version="1", verdict="unsupported")
        Judge({"p": probe}, trials[0]).conclude(trials[1:], result)
        return result

    return judged


def add(metric, amount):
    return lambda row: row.update({metric: row[metric] + amount})


def scenario(*sessions):
    return Scenario("mine", "custom", convert({"sessions": sessions}, Recipe), 1)


@pytest.mark.parametrize(
    ("change", "rounding", "verdict"),
    [
        (add("input", 1), {}, "red"),
        (add("input", -1), {}, "red"),
        (add("input", 50), {"input": 100}, "green"),
        (add("input", -51), {"input": 100}, "red"),
        (add("cost_usd", Decimal("0.0000001")), {}, "green"),
        (add("cost_usd", Decimal("0.0001")), {}, "red"),
        (lambda row: row.update(input=0, cost_usd=0), {}, "red"),
        (lambda row: row.pop("cost_usd"), {}, "error"),
    ],
)
def test_tolerance(judge, change, rounding, verdict):
    assert judge("equal-usage", change, rounding=rounding).verdict == verdict


@pytest.mark.parametrize(
    ("name", "failure", "verdict"),
    [
        ("equal-usage", Failure("crash", ""), "red"),
        ("equal-usage", Failure("timeout", "twice"), "red"),
        ("equal-usage", Failure("timeout", "once"), "error"),
        ("equal-usage", Failure("other", "twice"), "error"),
        ("linked-project", Failure("crash", ""), "error"),
        ("2.1.80-fork", Failure("crash", ""), "red"),
    ],
)
def test_which_failures_are_the_trackers(judge, name, failure, verdict):
    assert judge(name, lambda row: failure).verdict == verdict


def test_the_control_can_be_red_but_never_by_a_crash(judge):
    assert judge("equal-usage", on_control=add("input", 1)).verdict == "red"
    assert judge("equal-usage", on_control=lambda row: Failure("crash", "")).verdict == "error"


def test_a_scenario_without_one_right_answer_is_never_red(judge):
    result = judge("relay-reuses-id", add("input", 9))
    assert (result.verdict, result.checks[-2].outcome) == ("green", "remark")


def test_cost_goes_unchecked_where_prices_are_in_doubt(judge):
    dear = add("cost_usd", 1)
    long_context = scenario({"steps": [{"usage": {"input": 200_001}}]})
    other_model = scenario({"steps": [{"model": "claude-opus-4-1"}]})
    for result in (
        judge("equal-usage", dear, dear),
        judge(long_context, dear),
        judge(other_model, dear),
    ):
        assert (result.verdict, len(result.unchecked)) == ("green", 1)
    assert judge("model-prices", dear, dear).verdict == "red"
    assert (
        judge(scenario({"steps": [{"usage": {"input": 200_000, "output": 9}}]}), dear).verdict
        == "red"
    )


def test_the_control_alone_does_not_make_another_scenario_green(judge):
    old = scenario({"ago": "9h", "steps": [{}]})
    assert judge(old, window="5h").verdict == judge(old, window="block").verdict == "error"
    assert judge(old, add("input", 1), window="5h").verdict == "red"


@pytest.mark.parametrize(
    ("extra", "verdict"), [(0, "green"), (70, "green"), (71, "red"), (-1, "red")]
)
def test_a_supplied_window_allows_only_for_messages_near_its_edge(
    judge, tmp_path_factory, extra, verdict
):
    home = tmp_path_factory.mktemp("theirs")
    ages = (("1m", 5), ("320m", 70), ("9h", 900))
    sessions = ({"ago": ago, "steps": [{"usage": {"input": n}}]} for ago, n in ages)
    scenario(*sessions).lay(home, REFERENCE_TIME)
    corpus = Supplied("supplied", "supplied", home, tmp_path_factory.mktemp("copy"))
    corpus.now = max(entry.time for entry in corpus.entries) + 60
    assert judge(corpus, add("input", extra), window="5h").verdict == verdict
    for mishap in (
        lambda row: Failure("crash", "", "their text"),
        lambda row: row.update(input=0, cost_usd=0),
    ):
        result = judge(corpus, mishap, window="5h")
        assert (result.verdict, "their text" in repr(result)) == ("error", False)


@pytest.mark.parametrize(
    ("verdicts", "status"),
    [
        (["green", "unsupported"], 0),
        (["error", "red", "green"], 1),
        (["green", "error"], 3),
        (["unsupported"], 3),
        ([], 3),
    ],
)
def test_exit_status(verdicts, status):
    assert exit_status(verdicts) == status


def run(verdict="red", version="1", **fields):
    check = {"scenario": "s", "probe": "p", "metric": "input", "reported": 2, "truth": 1}
    checks = [Check(**check | {"ratio": 2, "outcome": "fail"} | fields)]
    return Run(results=[Result(target="t", version=version, verdict=verdict, checks=checks)])


@pytest.mark.parametrize(
    ("before", "after", "count"),
    [
        (run(), run(), 0),
        (run(), run(reported=3), 1),
        (run(), run(truth=3), 1),
        (run(), run(verdict="error"), 1),
        (run(), run(version="2"), 2),
        (run(), run(scenario="other"), 2),
        (run(key="a"), run(key="a", reported=3), 1),
        (run(outcome="pass"), run(outcome="pass", reported=3), 1),
        (run(varies=True), run(varies=True, reported=3), 0),
        (run(varies=True), run(varies=True, outcome="pass"), 1),
    ],
)
def test_what_a_baseline_notices(before, after, count):
    assert len(changes.differences(before, after)) == count


def test_each_scenario_has_its_own_colour():
    [result] = run().results
    result.checks.append(replace(result.checks[0], scenario="fine", outcome="acceptable"))
    result.problems = [Problem("crashed", "p", "crash", ""), Problem("lost", "p", "error", "")]
    colours = [result.verdict_on(name) for name in ("s", "fine", "crashed", "lost", "other")]
    assert colours == ["red", "green", "red", "error", None]


@pytest.mark.parametrize(("suite", "is_advice"), [("hardening", True), ("full", False)])
def test_a_hardening_failure_is_worded_as_advice(suite, is_advice):
    record = replace(run(), scenarios={"s": ScenarioInfo(suite, "")})
    assert ticket(record).startswith("A suggestion") == is_advice


def test_a_record_from_a_later_release_is_refused(tmp_path):
    (tmp_path / "run.json").write_text('{"schema": 2, "results": []}')
    with pytest.raises(BadInputError, match="Upgrade"):
        load(tmp_path / "run.json")


def test_rows_that_name_nothing_of_ours_are_not_a_wrong_split(judge):
    def unknown(row):
        row["key"] = "Total"

    result = judge("equal-usage", unknown, unknown, by="model")
    assert (result.verdict, "no row's key" in result.reason) == ("error", True)


def test_only_a_days_row_follows_the_calendar(judge):
    def dated(row):
        row["key"] = "2026-08-29"

    result = judge("equal-usage", dated, dated, by="day")
    assert {(check.key, check.varies) for check in result.checks} == {
        (None, False),
        ("2026-08-29", True),
    }


def test_a_users_session_ids_stay_out_of_the_record(judge, tmp_path_factory):
    def first_session(row):
        row["key"] = next(iter(catalogue.load("control").files([REFERENCE_TIME])))

    home = tmp_path_factory.mktemp("theirs")
    catalogue.load("control").lay(home, REFERENCE_TIME)
    corpus = Supplied("supplied", "supplied", home, tmp_path_factory.mktemp("copy"))
    checks = judge(corpus, first_session, first_session, by="file").checks
    assert {c.key for c in checks if c.scenario == "supplied"} == {
        None,
        "file 1",
        "file 2",
        "file 3",
    }

"""The harness against small trackers whose faults we planted, and against right ones."""

import pytest
import yaml

from harness.audit import trial as trials
from harness.counting.faults import BY_NAME
from harness.judging.record import Result
from harness.judging.verdict import Judge
from harness.sandbox import process
from harness.scenarios import catalogue
from harness.tracker import loader
from tests.support import TRACKERS

pytestmark = pytest.mark.xdist_group("self")

WRONG = [
    *BY_NAME,
    "sums-every-record-plus-trusts-cache-split",
    "keeps-first-record-plus-collapses-per-file",
    "sums-every-record-plus-skips-subagent-files",
    "needs-request-id-plus-swaps-cache-buckets-plus-stops-at-broken-line",
]
RIGHT = ["right", "in-sql", "tailer"]
TOKENS = ["input", "output", "cache_write", "cache_read"]
VIEWS = {
    "all": {},
    "recent": {"rows": "recent", "window": "5h", "metrics": TOKENS},
    **{
        by: {"rows": "rows", "by": by, "key": by, "metrics": TOKENS}
        for by in ("model", "day", "session")
    },
}
# These show only in a window or a breakdown.
SEEN_IN = {
    "no-window-cutoff": ["recent"],
    "mixes-utc-and-local-time": ["recent"],
    "days-in-utc": ["day"],
    "advisor-under-main-model": ["all", "model"],
    "one-model-per-session": ["model"],
    "matches-whole-path": ["all", "session"],
    "right": list(VIEWS),
}


@pytest.fixture(scope="module")
def judge(tmp_path_factory):
    """Runs every scenario once, in the sandbox, and then judges any one tracker's probes."""
    probes = {
        f"{name}.{view}": VIEWS[view]
        for name in (*WRONG, *RIGHT, "planted-crash-on-error", "planted-off-by-a-bit")
        for view in SEEN_IN.get(name, ["all"])
    }
    definition = {"source": {"path": str(TRACKERS)}, "adapter": str(TRACKERS / "adapter.py")}
    path = tmp_path_factory.mktemp("many") / "target.yaml"
    path.write_text(yaml.safe_dump(definition | {"live": True, "probes": probes}))
    subject = loader.subject(str(path))
    tracker = subject.load(subject.source.select(None)[0], process.choose())
    corpora = catalogue.select("full", list(catalogue.built_in("hardening")), seed=7)
    control, *others = (trials.run(tracker, corpus, list(probes), 60) for corpus in corpora)
    results = {}

    def judged(name):
        if name not in results:
            own = {p: probe for p, probe in tracker.probes.items() if p.partition(".")[0] == name}
            results[name] = Result(target=name, version="", verdict="error")
            (one := Judge(own, control)).conclude(others, results[name])
            one.explain(results[name])
        return results[name]

    return judged


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_tracker_is_red_and_named(judge, name):
    result = judge(name)
    assert (result.verdict, result.unexplained) == ("red", [])
    assert sorted(result.faults) == sorted(name.split("-plus-"))


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_tracker_is_green(judge, name):
    result = judge(name)
    assert (result.verdict, result.failing(), result.problems) == ("green", [], [])


def test_what_no_fault_predicts_is_unexplained(judge):
    result = judge("planted-off-by-a-bit")
    assert (result.verdict, result.faults) == ("red", [])
    assert "control" in result.unexplained


def test_each_scenario_catches_a_tracker(judge):
    """Not by a fault that shows on every scenario, nor where no answer is wrong."""
    results = [judge(name) for name in (*WRONG, "planted-crash-on-error")]
    caught = {name for r in results if "control" not in r.failing() for name in r.failing()}
    names = catalogue.built_in("core", "full", "hardening")
    missed = {name for name in names if not catalogue.load(name).recipe.never_red} - caught
    assert missed == {"control"}
    assert "control" in judge("swaps-cache-buckets").failing()


def test_an_outdated_price_list_is_red_only_where_prices_are_tested(judge):
    result = judge("outdated-prices")
    assert result.failing() == ["model-prices"]
    assert sum("prices differ" in remark for remark in result.remarks) == 1


def test_a_defensible_answer_passes_and_is_reported(judge):
    seen = {(c.scenario, c.note) for c in judge("tailer").checks if c.outcome == "acceptable"}
    assert ("rewritten-shorter", "keeps messages that have since left the transcript") in seen


def test_a_right_total_with_a_wrong_split_is_red(judge):
    checks = judge("one-model-per-session").checks
    assert {check.key is None for check in checks if check.outcome == "fail"} == {False}

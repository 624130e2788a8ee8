"""What a tracker's trials add up to. What could not be measured is never green or red."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path

from harness.base.text import some, without_local_paths
from harness.counting import prices
from harness.counting.calls import tokens_by_model
from harness.counting.figures import Metric
from harness.judging.checks import checks
from harness.judging.observation import Departures, Observation, covers
from harness.judging.record import Check, Problem, Result, Verdict
from harness.scenarios.catalogue import CONTROL
from harness.scenarios.corpus import Corpus, Snapshot
from harness.tracker.readings import Failure, Reading
from harness.tracker.target import Probe


@dataclass
class Trial:
    """One corpus shown to one tracker."""

    corpus: Corpus
    home: Path
    snapshots: list[Snapshot] = field(default_factory=list)
    readings: dict[str, list[Reading]] = field(default_factory=lambda: defaultdict(list))
    failures: dict[str, Failure] = field(default_factory=dict)
    outputs: dict[str, object] = field(default_factory=dict)  # of each probe, on the control
    seconds: float = 0
    hung_twice: bool = False


@dataclass
class Judgement:
    observations: list[Observation] = field(default_factory=list)
    failing: set[Observation] = field(default_factory=set)
    checks: list[Check] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    unchecked: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    remarks: list[str] = field(default_factory=list)

    @property
    def is_red(self) -> bool:
        return bool(self.failing) or any(problem.kind != "error" for problem in self.problems)


class Judge:
    """The control shows which probes are wired up, what they report, and whether prices agree."""

    def __init__(self, probes: dict[str, Probe], control: Trial) -> None:
        self._probes, self.control = probes, control
        self.metrics: dict[str, list[Metric]] = {}  # of the probes that are wired up
        self.faults: dict[str, Departures] = {}  # of each probe, once concluded
        self._judgement = Judgement()
        self._mispriced: set[str] = set()
        self._unwired: list[Problem] = []
        for name, probe in probes.items():
            failure = control.failures.get(name)
            if not failure:
                shown = list(control.readings[name][0].figures[None])
                seen = self._observe(control, name, list(probe.metrics) or shown)
                failure = _gap(seen) or _foreign_keys(seen)
            if failure:
                self._unwired.append(_problem(control, name, failure, can_be_red=False))
                continue
            self.metrics[name] = seen.metrics
            if "cost_usd" in shown and not seen.agrees(seen.truth, "cost_usd"):
                self._mispriced.add(name)

    def weigh(self, trials: Sequence[Trial]) -> Judgement:
        judgement = Judgement()
        for trial in trials:
            for name in self.metrics:
                self._weigh(trial, name, judgement)
        return judgement

    def conclude(self, trials: Sequence[Trial], result: Result) -> None:
        """Fills in the result, from the control and these trials."""
        judgement = self.weigh([self.control, *trials])
        result.checks, result.problems = judgement.checks, self._unwired + judgement.problems
        result.remarks += dict.fromkeys(judgement.remarks)
        result.unchecked = [
            f"{what} ({some(list(dict.fromkeys(where)), 4)})"
            for what, where in judgement.unchecked.items()
        ]
        self._judgement = judgement
        asked = {trial.corpus.name for trial in trials or [self.control]}
        result.verdict, result.reason = _verdict(judgement.is_red, result, asked)

    def explain(self, result: Result, witnesses: Sequence[Trial] = ()) -> None:
        """Names the causes. Witnesses help to tell faults apart, and are no part of the verdict."""
        if not self._judgement.failing:
            return
        from harness.judging.diagnosis import diagnose

        own, further = self._judgement, self.weigh(witnesses)
        found = diagnose(own.observations + further.observations, own.failing | further.failing)
        failing = result.failing()
        for cause in found.causes.values():
            cause.scenarios = [name for name in cause.scenarios if name in failing]
        result.causes = [c for c in found.causes.values() if c.scenarios or not witnesses]
        result.faults = [cause.fault for cause in result.causes]
        result.unexplained = [name for name in found.unexplained if name in failing]
        result.predicted, self.faults = found.predicted, found.faults_of

    def _weigh(self, trial: Trial, name: str, judgement: Judgement) -> None:
        corpus, probe = trial.corpus, self._probes[name]
        if not covers(probe, corpus):
            judgement.unchecked[f"{name}: messages may lie before its {probe.window}"].append(
                corpus.name
            )
            return
        failure = trial.failures.get(name)
        if not failure:
            seen = self._observe(trial, name, self.metrics[name])
            self._set_cost_aside(seen, judgement)
            if probe.window and _is_empty(seen):
                judgement.unchecked[f"{name}: an empty window"].append(corpus.name)
                return
            failure = _gap(seen) if seen.metrics else None
        if failure and corpus.recipe.never_red:  # refusing such input is defensible too
            judgement.unchecked[f"{name}: {failure.what}"].append(corpus.name)
        elif failure:
            judgement.problems.append(_problem(trial, name, failure, not corpus.is_private))
        else:
            found = [check for metric in seen.metrics for check in checks(seen, metric)]
            judgement.checks += found
            if any(check.outcome == "fail" for check in found):
                judgement.failing.add(seen)
            if not corpus.recipe.never_red:
                judgement.observations.append(seen)

    def _observe(self, trial: Trial, name: str, metrics: list[Metric]) -> Observation:
        readings = trial.readings[name]
        return Observation(
            trial.corpus, name, self._probes[name], trial.snapshots, readings, metrics
        )

    def _set_cost_aside(self, seen: Observation, judgement: Judgement) -> None:
        """Cost is checked only where the tracker can be expected to know the prices."""
        if "cost_usd" not in seen.metrics:
            return
        corpus, name = seen.corpus, seen.probe_name
        models = tokens_by_model(seen.snapshots[-1].calls)
        costs = {model: prices.cost(model, tokens) for model, tokens in models.items()}
        known = tokens_by_model(self.control.snapshots[0].calls)
        if None in costs.values():
            why = "cost: a model has no known price"
            shown = seen.readings[-1].figures[None].get("cost_usd")
            rest = sum(filter(None, costs.values()), Decimal(0))
            if not corpus.is_supplied and shown and abs(shown - rest) <= Decimal("0.01"):
                judgement.remarks.append("a model with no known price is silently counted as $0")
        elif corpus.recipe.tests_prices:
            return
        elif name in self._mispriced:
            judgement.remarks.append(
                f"its prices differ from the list of {prices.AS_OF}, so cost is checked only in "
                "the model-prices scenario"
            )
            judgement.unchecked["cost: its prices differ on the control"].append(name)
            why = ""
        elif corpus.is_supplied or not models.keys() <= known.keys() or _has_long_context(seen):
            why = "cost: its prices were not confirmed for these transcripts"
        else:
            return
        if why:
            judgement.unchecked[why].append(corpus.name)
        seen.metrics = [metric for metric in seen.metrics if metric != "cost_usd"]


def _verdict(is_red: bool, result: Result, asked: set[str]) -> tuple[Verdict, str]:
    if is_red:
        return "red", ""
    if result.problems:
        first = result.problems[0]
        return "error", f"{first.probe} on {first.scenario}: {first.message}"
    if not any(check.scenario in asked for check in result.checks):
        return "error", f"nothing could be checked: {'; '.join(result.unchecked)}"
    return "green", ""


def _gap(seen: Observation) -> Failure | None:
    """A metric that went missing, or zeros where they say only that nothing was read."""
    for reading in seen.readings:
        shown = reading.figures[None]
        if missing := [metric for metric in seen.metrics if metric not in shown]:
            return Failure("other", f"its output has no {', '.join(missing)}")
        if not shown:
            return Failure("other", "its output has none of the metrics, such as input and output")
        must_show = seen.corpus.is_supplied or seen.corpus.name == CONTROL
        if must_show and not any(shown.values()):
            return Failure("other", "reported only zeros, so it read none of the transcripts")
    return None


def _foreign_keys(seen: Observation) -> Failure | None:
    if seen.probe.by and seen.truth[0].keys() & seen.readings[0].figures.keys() == {None}:
        return Failure("other", f"no row's key names a {seen.probe.by} of the transcripts")
    return None


def _has_long_context(seen: Observation) -> bool:
    """Some models change their price there."""
    return any(c.tokens.total - c.tokens.output > 200_000 for c in seen.snapshots[-1].calls)


def _is_empty(seen: Observation) -> bool:
    tables = [*seen.edges[0], *(reading.figures for reading in seen.readings)]
    return not any(any(table[None].values()) for table in tables)


def _problem(trial: Trial, probe: str, failure: Failure, can_be_red: bool) -> Problem:
    message = failure.what
    if failure.said and not trial.corpus.is_private:
        message += f": {failure.said[:300]}"
    problem = Problem(trial.corpus.name, probe, "error", without_local_paths(message, trial.home))
    if can_be_red:
        if failure.kind == "crash":
            problem.kind = "crash"
        elif failure.kind == "timeout" and trial.hung_twice:
            problem.kind = "hang"
    return problem

"""Shrinking a failing corpus to the fewest records on which the real tracker still fails."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice

import msgspec
from packaging.version import Version

from harness.audit.auditor import Audit, Auditor
from harness.base.machine import CORES
from harness.counting import rule
from harness.counting.entries import Entry
from harness.counting.faults import BY_NAME, OUTDATED_PRICES
from harness.counting.figures import total
from harness.judging.record import Counted, Evidence
from harness.judging.verdict import Judgement, Trial
from harness.scenarios import catalogue
from harness.scenarios.corpus import Corpus, Scenario
from harness.scenarios.recipe import Recipe
from harness.scenarios.supplied import Supplied
from harness.search import shrink
from harness.search.rebuild import rebuild

SECONDS_PER_FAULT = 20
SECONDS_IN_ALL = 120
_UNEXPLAINED_SHOWN = 3


@dataclass
class Reducer:
    auditor: Auditor
    audit: Audit
    name: str
    seed: int
    still_shows: Callable[[Judgement], bool]

    def evidence(self, recipe: Recipe, faults: list[str], seconds: float) -> Evidence | None:
        """None where the recipe does not show it, or does not do so again on a second run."""
        deadline = time.monotonic() + seconds
        best = self._first([shrink.bare(recipe)], set(), deadline + seconds)
        if not best:
            return None
        tried: set[bytes] = set()
        while better := self._first(shrink.smaller(best), tried, deadline):
            best = better
        is_minimal = time.monotonic() < deadline
        for candidate in (*shrink.legible(best), best):
            trial, judgement = self.attempt(candidate)
            if self.still_shows(judgement):
                return _evidence(trial, judgement, faults, is_minimal)
        return None

    def _first(
        self, recipes: Iterable[Recipe], tried: set[bytes], deadline: float
    ) -> Recipe | None:
        def untried() -> Iterator[Recipe]:
            for recipe in recipes:
                if (key := msgspec.json.encode(recipe)) not in tried:
                    tried.add(key)
                    yield recipe

        fresh = untried()
        while time.monotonic() < deadline and (batch := list(islice(fresh, CORES))):
            results = list(self.auditor.pool.map(self.attempt, batch))
            for recipe, (_, judgement) in zip(batch, results, strict=True):
                if self.still_shows(judgement):
                    return recipe
        return None

    def attempt(self, recipe: Recipe) -> tuple[Trial, Judgement]:
        assert self.audit.judge
        trial = self.audit.attempt(Scenario(self.name, "reduced", recipe, self.seed))
        return trial, self.audit.judge.weigh([trial])


def add_evidence(
    auditor: Auditor,
    audits: Iterable[Audit],
    corpora: list[Corpus],
    seed: int,
    wanted: Callable[[list[str], list[str]], bool] = lambda faults, scenarios: True,
) -> None:
    """Once for each fault of each tracker, on the newest version that has it."""
    deadline = time.monotonic() + SECONDS_IN_ALL
    done = set()
    for audit in reversed(list(audits)):
        result = audit.result
        for faults, names, shows in _symptoms(audit):
            key = (result.target, *(faults or names))
            if (
                key in done
                or not wanted(faults, names)
                or (left := deadline - time.monotonic()) <= 0
            ):
                continue
            done.add(key)
            auditor.progress(f"{result.label}: reducing {key[1]}")
            corpus = min(
                (c for c in corpora if c.name in names), key=lambda c: (c.is_supplied, c.size)
            )
            recipe = corpus.recipe
            if corpus.is_supplied:
                [trial] = (trial for trial in audit.trials if trial.corpus is corpus)
                recipe = rebuild(trial.snapshots[0].entries)
            reducer = Reducer(auditor, audit, corpus.name, seed, shows)
            if found := reducer.evidence(recipe, faults, min(left, SECONDS_PER_FAULT)):
                result.evidence.append(found)
            else:
                result.remarks.append(f"no small transcript was found that shows {key[1]}")


def _symptoms(audit: Audit) -> Iterator[tuple[list[str], list[str], Callable[[Judgement], bool]]]:
    """The faults, the scenarios that show them, and how to recognise them again."""
    result = audit.result
    for cause in result.causes:
        yield [cause.fault], cause.scenarios, partial(_shows_fault, audit, cause.fault)
    for name in result.unexplained[:_UNEXPLAINED_SHOWN]:
        yield [], [name], partial(is_unexplained, audit)
    crashes = {p.message: p.scenario for p in reversed(result.problems) if p.kind == "crash"}
    for name in list(dict.fromkeys(crashes.values()))[:_UNEXPLAINED_SHOWN]:
        yield [], [name], crashes_again


def crashes_again(judgement: Judgement) -> bool:
    return any(problem.kind == "crash" for problem in judgement.problems)


def is_unexplained(audit: Audit, judgement: Judgement) -> bool:
    return any(not seen.is_predicted_by(audit.faults_of(seen)) for seen in judgement.failing)


def _shows_fault(audit: Audit, name: str, judgement: Judgement) -> bool:
    if name == OUTDATED_PRICES.name:
        return is_unexplained(audit, judgement)
    for seen in judgement.failing:
        faults = audit.faults_of(seen)
        others = frozenset(fault for fault in faults if fault.name != name)
        if seen.is_predicted_by(faults) and not seen.is_predicted_by(others):
            return True
    return False


def _evidence(trial: Trial, judgement: Judgement, faults: list[str], is_minimal: bool) -> Evidence:
    scenario = trial.corpus
    assert isinstance(scenario, Scenario)
    times = [snapshot.now for snapshot in trial.snapshots]
    reads = [scenario.files(times[: count + 1]) for count in range(len(times))]
    is_binary = any(step.invalid_utf8 for step in scenario.recipe.steps())
    encoding = "latin-1" if is_binary else "utf-8"
    return Evidence(
        faults,
        scenario.name,
        msgspec.to_builtins(scenario.recipe),
        scenario.seed if scenario.recipe.seed is None else scenario.recipe.seed,
        [
            {path: data.decode(encoding, "replace") for path, data in files.items()}
            for files in reads
        ],
        sum(len(data.splitlines()) for data in reads[-1].values()),
        [Counted(call.model, call.tokens.buckets) for call in trial.snapshots[-1].calls],
        judgement.checks,
        judgement.problems,
        int(times[0]),
        is_binary,
        is_minimal,
        writers=_writers(faults[0]) if faults else [],
    )


def _writers(fault: str) -> list[str]:
    """The versions of Claude Code whose captured transcripts this fault would miscount."""
    wrong = rule.Rule(**BY_NAME[fault].changes)
    versions = [
        name.partition("-")[0]
        for name, entries in _captured().items()
        if total(rule.count(entries, wrong), wrong) != total(rule.count(entries))
    ]
    return sorted(set(versions), key=Version)


@cache
def _captured() -> dict[str, list[Entry]]:
    corpora = map(catalogue.load, catalogue.built_in("captured"))
    return {c.name: c.inspect({}) for c in corpora if isinstance(c, Supplied)}

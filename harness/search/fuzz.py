"""Searching for histories that a tracker miscounts in a way that the catalogue does not show."""

import time
from collections.abc import Iterable, Iterator
from functools import partial, reduce
from hashlib import sha256
from itertools import cycle, islice
from pathlib import Path

import msgspec
import yaml

from harness.audit.auditor import Audit, Auditor
from harness.base.files import write_whole
from harness.base.machine import CORES
from harness.judging.diagnosis import diagnose
from harness.judging.record import Evidence
from harness.judging.verdict import Judgement
from harness.scenarios.recipe import Recipe
from harness.search import histories, relations
from harness.search.features import Features, features, without
from harness.search.reduce import Reducer, crashes_again, is_unexplained

_MOST_REDUCTIONS = 12
_SECONDS_PER_FINDING = 60
_RELATED_EVERY = 5


def fuzz(
    auditor: Auditor,
    audit: Audit,
    seed: int,
    examples: int,
    seconds: float,
    accepted: Iterable[Features] = (),
) -> None:
    """Adds findings to an audit of the catalogue, whose diagnosis says what is known already."""
    result, deadline = audit.result, time.monotonic() + seconds
    result.fuzz_seed = seed
    # A diagnosed fault is predicted, and so passed over. Any other is kept out of the histories.
    avoided = [features(known.recipe) for known in result.evidence if not known.faults]
    avoided += accepted
    reducer = Reducer(auditor, audit, "fuzzed", 1, partial(_is_new, audit))
    pending, reductions, unmeasured = islice(_with_relatives(seed), examples), 0, 0
    while time.monotonic() < deadline and (batch := list(islice(pending, 2 * CORES))):
        auditor.progress(f"{result.label}: history {result.fuzzed + 1:,}")
        recipes = [reduce(without, avoided, recipe) for recipe, _ in batch]
        tried = list(auditor.pool.map(reducer.attempt, recipes))
        result.fuzzed += len(batch)
        unmeasured += sum(any(p.kind == "error" for p in j.problems) for _, j in tried)
        for recipe, (_, relation), (_, judgement) in zip(recipes, batch, tried, strict=True):
            if not reducer.still_shows(judgement) or (reductions and time.monotonic() > deadline):
                continue
            if not (
                found := reducer.evidence(
                    reduce(without, avoided, recipe), [], _SECONDS_PER_FINDING
                )
            ):
                continue
            reductions += 1
            if (marks := features(found.recipe)) not in avoided:
                found.relation = relation
                _name(found, reducer)
                result.findings.append(found)
                avoided.append(marks)
        if reductions >= _MOST_REDUCTIONS:
            result.remarks.append(f"the search stopped after {reductions} failing histories")
            break
    if unmeasured:
        result.unchecked.append(f"{unmeasured} of {result.fuzzed} histories could not be measured")
    if result.findings:
        result.verdict, result.reason = "red", ""
    elif unmeasured and result.verdict == "green":
        result.verdict, result.reason = "error", result.unchecked[-1]


def save(finding: Evidence, folder: Path) -> Path:
    """As a recipe that `verify --scenario` replays."""
    prose = {"shape": "Found by fuzzing.", "answer": "Count each message.id once."}
    path = folder / f"{finding.scenario}.yaml"
    write_whole(
        path, yaml.safe_dump(prose | finding.recipe | {"seed": finding.seed}, sort_keys=False)
    )
    return path


def _with_relatives(seed: int) -> Iterator[tuple[Recipe, str]]:
    """Now and then a history is followed by a relative, with the relation that ties the two."""
    names = cycle(relations.RELATIONS)
    for number, recipe in enumerate(histories.stream(seed), 1):
        yield recipe, ""
        if number % _RELATED_EVERY == 0:
            yield relations.related(recipe, relation := next(names)), relation


def _is_new(audit: Audit, judgement: Judgement) -> bool:
    return crashes_again(judgement) or is_unexplained(audit, judgement)


def _name(found: Evidence, reducer: Reducer) -> None:
    """It is known if the catalogue's faults predict it along with all that they did before."""
    audit = reducer.audit
    assert audit.judge
    _, fresh = reducer.attempt(msgspec.convert(found.recipe, Recipe))
    earlier = audit.judge.weigh([audit.judge.control, *audit.trials])
    diagnosis = diagnose(earlier.observations + fresh.observations, earlier.failing | fresh.failing)
    found.known = bool(fresh.failing) and found.scenario not in diagnosis.unexplained
    if found.known:
        found.faults = [
            name for name, c in diagnosis.causes.items() if found.scenario in c.scenarios
        ]
        audit.judge.faults = diagnosis.faults_of
    found.scenario = f"found-{sha256(msgspec.json.encode(found.recipe)).hexdigest()[:8]}"
    for check in found.checks:
        check.scenario = found.scenario

"""Auditing versions of trackers on a set of corpora."""

import shlex
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Self

from harness import __version__
from harness.audit import trial as trials
from harness.base.errors import AuditError, NotMeasuredError
from harness.base.machine import CORES
from harness.base.text import without_local_paths
from harness.counting import prices
from harness.judging.observation import Departures, Observation
from harness.judging.record import ProbeInfo, Result, Run, ScenarioInfo
from harness.judging.verdict import Judge, Trial
from harness.sandbox import process
from harness.sandbox.job import Mechanism
from harness.scenarios import catalogue
from harness.scenarios.corpus import Corpus
from harness.sources.source import Revision, UnreachableError
from harness.tracker.loader import Subject
from harness.tracker.runner import Tracker
from harness.tracker.target import Probe

_LEAST_SECONDS = 5
_CALLS_PER_SECOND = 200  # that a slow tracker is allowed on a large corpus


@dataclass
class Audit:
    """One version's result, and what is needed to put further corpora to it."""

    result: Result
    tracker: Tracker | None = None
    judge: Judge | None = None
    seconds: float = 0  # allowed for each run
    trials: list[Trial] = field(default_factory=list)

    def faults_of(self, seen: Observation) -> Departures:
        assert self.judge
        return self.judge.faults.get(seen.probe_name, frozenset())

    def attempt(self, corpus: Corpus, seconds: float = 0) -> Trial:
        assert self.tracker
        assert self.judge
        seconds = (seconds or self.seconds) + corpus.size / _CALLS_PER_SECOND
        return trials.run(self.tracker, corpus, list(self.judge.metrics), seconds)


class Auditor:
    """Leaving the `with` block ends every tracker that still runs."""

    def __init__(
        self,
        mechanism: Mechanism,
        secrets: Iterable[Path | None] = (),
        progress: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.mechanism, self.progress = mechanism, progress
        self._secrets = [path for path in secrets if path]
        # One more than the cores, so that none idles while the harness prepares a home.
        self.pool = ThreadPoolExecutor(CORES + 1)
        self._versions = ThreadPoolExecutor(CORES)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for pool in (self._versions, self.pool):
            pool.shutdown(wait=False, cancel_futures=True)
        process.stop_all()
        self.pool.shutdown()

    def audit(self, subjects: Sequence[Subject], corpora: Sequence[Corpus]) -> list[Audit]:
        """Every version that the subjects select. The first corpus is the control."""
        work: list[tuple[Subject, Revision] | Audit] = []
        for subject in subjects:
            self.progress(f"{subject.target.name}: listing versions")
            try:
                work += [(subject, revision) for revision in subject.source.select(subject.spec)]
            except NotMeasuredError as error:
                work.append(unlisted(subject, subject.spec or "latest", error))
        done = iter(self.audit_each([w for w in work if isinstance(w, tuple)], corpora))
        return [next(done) if isinstance(item, tuple) else item for item in work]

    def audit_each(
        self,
        versions: Sequence[tuple[Subject, Revision]],
        corpora: Sequence[Corpus],
        explain: bool = True,
    ) -> list[Audit]:
        audits = list(self._versions.map(lambda v: self._measure(v[0], v[1], corpora), versions))
        for audit in audits:
            self._conclude(audit, explain)
        return audits

    def extended(self, audit: Audit, corpus: Corpus) -> Result:
        """The result of the control and one more corpus, for a tracker that is already loaded."""
        further = replace(audit, result=deepcopy(audit.result), trials=[audit.attempt(corpus)])
        self._conclude(further)
        return further.result

    def record(
        self, audits: Iterable[Audit], corpora: Iterable[Corpus], suite: str | None, seed: int
    ) -> Run:
        return Run(
            harness=__version__,
            suite=suite or "",
            seed=seed,
            clock=datetime.now(UTC).isoformat(timespec="seconds"),
            confinement=self.mechanism,
            prices_as_of=prices.AS_OF,
            scenarios={corpus.name: _about(corpus) for corpus in corpora},
            results=[audit.result for audit in audits],
        )

    def _measure(self, subject: Subject, revision: Revision, corpora: Sequence[Corpus]) -> Audit:
        audit = Audit(result := _result(subject, revision.version, ""))
        result.revision = revision.id
        if not subject.target.at(revision.release).probes:
            result.verdict, result.reason = "unsupported", "this version shows no token counts"
            return audit
        self.progress(f"{result.label}: installing")
        try:
            tracker = audit.tracker = subject.load(revision, self.mechanism, self._secrets)
        except NotMeasuredError as error:
            result.reason = without_local_paths(str(error))
            result.is_outage = isinstance(error, UnreachableError)
            return audit
        _describe(tracker, result)
        if subject.source.offline:
            result.remarks.append("its origin did not answer, so the cached copy was used")
        self.progress(f"{result.label}: scenario 1 of {len(corpora)}")
        timeout = tracker.definition.timeout
        begin = partial(trials.run, tracker, probes=list(tracker.probes))
        control = self.pool.submit(begin, corpora[0], seconds=timeout)
        # The control says which probes work and how long they take. A few need not wait for that.
        ahead = list(takewhile(lambda corpus: not corpus.is_supplied, corpora[1 : CORES + 1]))
        pending = [self.pool.submit(begin, c, seconds=min(timeout, _LEAST_SECONDS)) for c in ahead]
        audit.judge = Judge(tracker.probes, control.result())
        audit.seconds = min(timeout, max(_LEAST_SECONDS, 10 * control.result().seconds))
        pending += [self.pool.submit(audit.attempt, c) for c in corpora[1 + len(ahead) :]]
        for number, future in enumerate(pending, 2):
            self.progress(f"{result.label}: scenario {number} of {len(corpora)}")
            audit.trials.append(future.result())
        return audit

    def _conclude(self, audit: Audit, explain: bool = True) -> None:
        if not (judge := audit.judge):
            return
        self._rerun_timeouts(audit)
        judge.conclude(audit.trials, audit.result)
        if not explain:
            return
        judge.explain(audit.result)
        if any(cause.rivals for cause in audit.result.causes):
            tried = {trial.corpus.name for trial in (judge.control, *audit.trials)}
            untried = [name for name in catalogue.built_in("core") if name not in tried]
            if witnesses := list(self.pool.map(audit.attempt, map(catalogue.load, untried))):
                judge.explain(audit.result, witnesses)

    def _rerun_timeouts(self, audit: Audit) -> None:
        """A busy machine is not a hang, so each gets longer, alone. One true hang is enough."""
        assert audit.tracker
        for index, trial in enumerate(audit.trials):
            if _timed_out(trial):
                self.progress(f"{audit.result.label}: running {trial.corpus.name} again, alone")
                longer = max(audit.tracker.definition.timeout, 3 * audit.seconds)
                trial = audit.trials[index] = audit.attempt(trial.corpus, longer)
                trial.hung_twice = _timed_out(trial)
                if trial.hung_twice:
                    return


def unlisted(subject: Subject, version: str, error: AuditError) -> Audit:
    """For a version that could not even be looked up."""
    result = _result(subject, version, str(error))
    result.is_outage = isinstance(error, UnreachableError)
    return Audit(result)


def _timed_out(trial: Trial) -> bool:
    return any(failure.kind == "timeout" for failure in trial.failures.values())


def _result(subject: Subject, version: str, reason: str) -> Result:
    target, origin = subject.target, subject.source.origin
    arguments = [f"{target.name if target.is_built_in else target.path.name}@{version}"]
    if subject.command:
        arguments = ["--command", without_local_paths(subject.command)]
    if subject.is_elsewhere:
        arguments += ["--source", origin if "://" in origin else "PATH"]
    return Result(
        target=target.name,
        version=version,
        verdict="error",
        reason=without_local_paths(reason),
        origin=origin,
        arguments=arguments,
    )


def _describe(tracker: Tracker, result: Result) -> None:
    definition, install = tracker.definition, tracker.install
    result.revision, result.runtime = install.revision, install.runtime
    result.dependencies, result.stubs = dict(install.dependencies), definition.stubs
    result.setup = [without_local_paths(command) for command in definition.setup]
    result.env = {name: without_local_paths(value) for name, value in definition.env.items()}
    result.files = definition.files
    if definition.adapter:
        adapter = tracker.adapter.read_text("utf-8-sig", "replace")
        result.adapter, result.import_paths = (
            without_local_paths(adapter),
            [*definition.import_paths],
        )
    for name, probe in tracker.probes.items():
        call = probe.command or f"{name.replace('-', '_')}() in {definition.adapter}"
        if probe.stdin:
            call = f"echo {shlex.quote(probe.stdin)} | {call}"
        result.probes[name] = ProbeInfo(
            probe.title or name, _scope(probe), without_local_paths(call)
        )


def _scope(probe: Probe) -> str:
    scope = "each session's own file" if probe.by == "file" else "the account"
    windows = {"month": "this month", "block": "the active 5-hour block"}
    if probe.window:
        scope += f", {windows.get(probe.window, f'last {probe.window}')}"
    return scope + f", by {probe.by}" * (probe.by not in (None, "file"))


def _about(corpus: Corpus) -> ScenarioInfo:
    recipe = corpus.recipe
    return ScenarioInfo(
        corpus.suite, corpus.digest, recipe.shape, recipe.answer, recipe.scope, recipe.utc_offset
    )

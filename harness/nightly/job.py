"""One night's work on one watched tracker."""

import secrets
import sys
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace
from packaging.version import Version

from harness.audit.auditor import Audit, Auditor, unlisted
from harness.base.errors import AuditError
from harness.base.files import as_json, write_whole
from harness.judging.record import Run
from harness.nightly import baseline as baselines
from harness.nightly.baseline import Baseline, Known
from harness.nightly.compare import Change, compare
from harness.nightly.tickets import Tickets
from harness.nightly.watch import Watch
from harness.scenarios import catalogue
from harness.scenarios.catalogue import DEFAULT_SEED
from harness.sources.source import Revision, UnreachableError, as_release
from harness.tracker import loader
from harness.tracker.loader import Subject
from harness.views.ticket import ticket


class Outcome(Struct):
    changes: list[Change]
    proposed: Baseline  # what accepting writes


def subject_of(watch: Watch, name: str) -> Subject:
    watched, folder = watch.settings.targets[name], watch.path.parent
    source = watched.source
    if source and (folder / source).exists():
        source = str(folder / source)
    return loader.subject(f"{watched.target or name}@latest", source, folder)


@dataclass
class Job:
    auditor: Auditor
    watch: Watch
    name: str
    changes: list[Change] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.watched = self.watch.settings.targets[self.name]
        self.subject = subject_of(self.watch, self.name)
        self.baseline = baselines.load(self.watch.baseline(self.name))
        self.corpora = catalogue.select(self.watch.settings.suite, [], DEFAULT_SEED)
        self.named = [*self.watched.versions, *filter(None, [self.watched.branch])]
        self.folder: Path = self.watch.output / self.name

    def run(self) -> Outcome:
        revisions, audits = self._select()
        audits = (
            self.auditor.audit_each([(self.subject, r) for r in revisions], self.corpora) + audits
        )
        run = self.auditor.record(audits, self.corpora, self.watch.settings.suite, DEFAULT_SEED)
        write_whole(self.folder / "run.json", as_json(run))
        versions = dict(self.baseline.versions)
        for revision, audit in zip([*revisions, *[None] * len(audits)], audits, strict=False):
            if accepted := self._weigh(revision, audit, run, versions):
                versions[audit.result.version] = accepted
        if self.subject.source.offline:
            self.changes.append(Change("could not be measured", "", "its origin did not answer"))
        findings = self._fuzz(audits, run)
        write_whole(self.folder / "run.json", as_json(run))
        return Outcome(self.changes, Baseline(1, self._worth_keeping(versions), findings))

    def _select(self) -> tuple[list[Revision], list[Audit]]:
        """What to run, oldest first, and what could not be looked up."""
        source, watched = self.subject.source, self.watched
        followed = self._worth_keeping(self.baseline.versions)
        revisions, lost = [], []
        for version in dict.fromkeys([*self.named, *followed]):
            try:
                revisions.append(revision := source.resolve(version))
            except AuditError as error:
                lost.append(unlisted(self.subject, version, error))
            else:
                self.named += [revision.version] * (version in self.named)
        try:
            revisions += self._unseen() if watched.follow else []
        except UnreachableError as error:
            lost.append(unlisted(self.subject, "new releases", error))
        return sorted(dict.fromkeys(revisions), key=lambda r: _order(r.version)), lost

    def _unseen(self) -> list[Revision]:
        releases = filter(None, map(as_release, self.baseline.versions))
        if not (newest := max(releases, default=None)):
            return self.subject.source.select("latest")
        later = (r for r in self.subject.source.versions() if r.release and r.release > newest)
        return [r for r in later if r.release and not r.release.is_prerelease]

    def _weigh(
        self, revision: Revision | None, audit: Audit, run: Run, versions: dict[str, Known]
    ) -> Known | None:
        """Notes the changes of one version, and returns what its baseline should become."""
        result, version = audit.result, audit.result.version
        now, own = baselines.known(result, run), self.baseline.versions.get(version)
        if not (revision and now.is_measured):
            was_so = own and own.verdict == now.verdict and not own.is_measured
            if result.is_outage or not was_so:
                self.changes.append(Change("could not be measured", version, result.reason))
            return None if result.is_outage or not revision or own else now
        earlier = version if own and own.is_measured else _predecessor(version, versions)
        if not earlier:
            self.changes.append(Change("no baseline yet", version, f"it is {now.verdict}"))
            return now
        before = versions[earlier]
        changes = list(compare(version, before, now, same_code=earlier == version))
        self._repeat(revision, changes, now, run)
        if earlier != version:
            how = "differs from" if changes else "counts like"
            self.changes.append(Change("new release", version, f"it {how} {earlier}"))
        self.changes += changes
        if regressions := [change for change in changes if change.kind == "regression"]:
            old = before.revision if earlier == version else earlier
            Tickets(self.auditor, self.subject, self.corpora, self.folder).write(
                old, revision, audit, regressions
            )
        for change in changes:  # what is in doubt keeps its old numbers
            is_lost = change.kind == "could not be measured" and earlier == version
            if (is_lost or change.kind == "flaky") and change.scenario in before.scenarios:
                now.scenarios[change.scenario] = before.scenarios[change.scenario]
        return now

    def _repeat(self, revision: Revision, changes: list[Change], first: Known, run: Run) -> None:
        """A change that does not come out the same a second time is flaky."""
        doubted = {c.scenario: c for c in changes if c.kind != "not comparable"}
        if not doubted:
            return
        corpora = [self.corpora[0], *(c for c in self.corpora[1:] if c.name in doubted)]
        [again] = self.auditor.audit_each([(self.subject, revision)], corpora, explain=False)
        second = baselines.known(again.result, run)
        for scenario, change in doubted.items():
            if second.scenarios.get(scenario) != first.scenarios[scenario]:
                change.kind, change.detail = "flaky", "two runs gave different results"

    def _fuzz(self, audits: list[Audit], run: Run) -> list[list[tuple[str, str]]]:
        accepted = self.baseline.findings
        measured = [audit for audit in audits if audit.result.checks]
        if not (measured and (seconds := self.watch.settings.fuzz_seconds)):
            return accepted
        from harness.search import fuzz
        from harness.search.features import features
        from harness.search.reduce import add_evidence

        result = (audit := measured[-1]).result
        add_evidence(
            self.auditor, [audit], self.corpora, DEFAULT_SEED, lambda faults, _: not faults
        )
        seed = secrets.randbelow(10**9)
        fuzz.fuzz(self.auditor, audit, seed, sys.maxsize, seconds, map(frozenset, accepted))
        for finding in result.findings:
            fuzz.save(finding, self.folder)
            alone = replace(
                result, findings=[finding], evidence=[], causes=[], checks=finding.checks
            )
            write_whole(
                self.folder / (name := f"{finding.scenario}.md"),
                ticket(replace(run, results=[alone])),
            )
            detail = f"from seed {seed}"
            self.changes.append(
                Change("new finding", result.version, detail, finding.scenario, name)
            )
        return accepted + [sorted(features(finding.recipe)) for finding in result.findings]

    def _worth_keeping(self, versions: dict[str, Known]) -> dict[str, Known]:
        """The pinned ones, the branch, and the releases from the newest that was measured."""
        ordered = sorted(versions, key=_order)
        releases = [version for version in ordered if as_release(version)]
        last = max((i for i, v in enumerate(releases) if versions[v].is_measured), default=0)
        followed = releases[last:] if self.watched.follow else []
        return {
            version: versions[version] for version in ordered if version in (*self.named, *followed)
        }


def _order(version: str) -> tuple[bool, Version | str]:
    release = as_release(version)
    return release is None, release or version


def _predecessor(version: str, versions: dict[str, Known]) -> str | None:
    if not (release := as_release(version)):
        return None
    earlier = [
        v for v, k in versions.items() if k.is_measured and (r := as_release(v)) and r < release
    ]
    return max(earlier, key=_order, default=None)

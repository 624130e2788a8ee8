"""Tracing a regression to the version that brought it, and writing its ticket."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from harness.audit.auditor import Audit, Auditor
from harness.base.errors import AuditError
from harness.judging.record import Result
from harness.nightly.compare import Change
from harness.scenarios.catalogue import DEFAULT_SEED
from harness.scenarios.corpus import Corpus
from harness.search.bisect import Bisection
from harness.search.reduce import add_evidence
from harness.sources.source import Revision
from harness.tracker.loader import Subject
from harness.views.folder import write_reports


@dataclass
class Tickets:
    auditor: Auditor
    subject: Subject
    corpora: list[Corpus]
    folder: Path

    def write(self, old: str, new: Revision, audit: Audit, regressions: list[Change]) -> None:
        """One ticket for each pair of neighbours between which something broke."""
        pairs: dict[tuple[Revision, ...], list[Change]] = defaultdict(list)
        for change in regressions:
            pair: tuple[Revision, ...] = (new,)
            # The old code may be gone, or be the same code with a new dependency.
            with suppress(AuditError):
                search = Bisection(self.auditor, self.subject, self._with_control([change]))
                pair = search.run(self.subject.source.resolve(old), new)
                change.detail += f"; {pair[0].version} is green and {pair[1].version} red"
            pairs[pair].append(change)
        for (*good, bad), changes in pairs.items():
            corpora = self._with_control(changes)
            before = self.auditor.audit_each([(self.subject, r) for r in good], corpora, False)
            [after] = (
                [audit]
                if bad == new
                else self.auditor.audit_each([(self.subject, bad)], self.corpora)
            )
            after = Audit(
                _only(after.result, corpora),
                after.tracker,
                after.judge,
                after.seconds,
                after.trials,
            )
            add_evidence(self.auditor, [after], corpora, DEFAULT_SEED)
            name = re.sub(r"[^\w.-]", "-", f"{bad.version}-{changes[0].scenario}")
            write_reports(
                self.auditor.record([*before, after], corpora, None, DEFAULT_SEED),
                self.folder / name,
            )
            for change in changes:
                change.ticket = f"{name}/ticket.md"

    def _with_control(self, changes: list[Change]) -> list[Corpus]:
        names = {change.scenario for change in changes}
        return [self.corpora[0], *(corpus for corpus in self.corpora[1:] if corpus.name in names)]


def _only(result: Result, corpora: list[Corpus]) -> Result:
    """Without the failures that were known before."""
    names = {corpus.name for corpus in corpora}
    causes = [
        replace(cause, scenarios=own)
        for cause in result.causes
        if (own := [name for name in cause.scenarios if name in names])
    ]
    return replace(
        result,
        checks=[check for check in result.checks if check.scenario in names],
        problems=[problem for problem in result.problems if problem.scenario in names],
        unexplained=[name for name in result.unexplained if name in names],
        causes=causes,
        faults=[cause.fault for cause in causes],
        evidence=[],
        unchecked=[],
        remarks=[],
    )

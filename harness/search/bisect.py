"""Finding the two neighbouring versions between which a scenario changes colour."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from harness.audit.auditor import Auditor
from harness.base.errors import BadInputError, NotMeasuredError
from harness.judging.record import Result
from harness.scenarios.corpus import Corpus
from harness.sources.source import Revision
from harness.tracker.loader import Subject


@dataclass
class Bisection:
    auditor: Auditor
    subject: Subject
    corpora: Sequence[Corpus]  # the control first, and the scenario last
    results: dict[Revision, Result] = field(default_factory=dict)

    def run(self, old: Revision, new: Revision) -> tuple[Revision, Revision]:
        source = self.subject.source
        steps = source.between(old, new)
        for end in (0, -1):
            while steps and not self.colour(steps[end]):
                del steps[end]
        if len(steps) < 2 and self.skipped():
            version, reason = list(self.skipped().items())[-1]
            raise NotMeasuredError(
                f"fewer than two versions could be measured. {version}: {reason}"
            )
        if (colour := self.colour(steps[0])) == self.colour(steps[-1]):
            raise BadInputError(
                f"{self.corpora[-1].name} is {colour} at both {steps[0].version} and "
                f"{steps[-1].version}. Choose a range whose ends differ."
            )
        before, after = self._narrow(steps)
        while branch := source.merged_by(after):  # the change may have come in with a merge
            if (self.colour(branch[0]), self.colour(branch[-1])) != (colour, self.colour(after)):
                break
            before, after = self._narrow(branch)
        return before, after

    def colour(self, revision: Revision) -> str | None:
        if revision not in self.results:
            [audit] = self.auditor.audit_each(
                [(self.subject, revision)], self.corpora, explain=False
            )
            self.results[revision] = audit.result
        verdict = self.results[revision].verdict_on(self.corpora[-1].name)
        return verdict if verdict in ("green", "red") else None

    def skipped(self) -> dict[str, str]:
        """The versions that were stepped over, and why."""
        return {
            revision.version: result.reason or "this scenario could not be measured"
            for revision, result in self.results.items()
            if not self.colour(revision)
        }

    def _narrow(self, steps: list[Revision]) -> tuple[Revision, Revision]:
        while len(steps) > 2:
            middle = len(steps) // 2
            if not (colour := self.colour(steps[middle])):
                del steps[middle]
            elif colour == self.colour(steps[0]):
                steps = steps[middle:]
            else:
                steps = steps[: middle + 1]
        return steps[0], steps[1]

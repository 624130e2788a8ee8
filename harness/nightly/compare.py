"""Sorting the differences between two results into kinds."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from harness.base.errors import Exit
from harness.judging.changes import first_difference
from harness.nightly.baseline import DIGEST, Known, wrong_numbers

Kind = Literal[
    "regression",
    "wrong in a new way",
    "fixed",
    "new finding",
    "new in the format",
    "no baseline yet",
    "flaky",
    "could not be measured",
    "not comparable",
    "new release",
]
_STATUS: dict[Kind, Exit] = {
    "flaky": Exit.NOT_MEASURED,
    "could not be measured": Exit.NOT_MEASURED,
    "not comparable": Exit.NOT_MEASURED,
    "new release": Exit.OK,  # any difference from the release before is a change of its own
}


class Change(Struct, omit_defaults=True):
    kind: Kind
    version: str
    detail: str
    scenario: str = ""
    ticket: str = ""  # a file beside the job's record

    @property
    def status(self) -> Exit:
        return _STATUS.get(self.kind, Exit.RED)


def compare(version: str, before: Known, after: Known, same_code: bool) -> Iterator[Change]:
    for scenario in before.scenarios:
        if scenario not in after.scenarios and same_code:
            yield Change("not comparable", version, "it is no longer checked", scenario)
    for scenario, now in after.scenarios.items():
        was = before.scenarios.get(scenario)
        if "error" in now.values() and "error" not in (was or {}).values():
            yield Change("could not be measured", version, "a probe gave no numbers", scenario)
        elif was is None:
            if same_code or wrong_numbers(now):
                yield Change("not comparable", version, "the baseline lacks it", scenario)
        elif was.get(DIGEST) != now[DIGEST]:
            yield Change("not comparable", version, "our scenario changed", scenario)
        elif (old := wrong_numbers(was)) != (new := wrong_numbers(now)):
            if old and not new and not old.keys() <= now.keys():
                yield Change("not comparable", version, "the wrong probe is gone", scenario)
                continue
            kind: Kind = "wrong in a new way" if old and new else "fixed" if old else "regression"
            moved = {probe for probe in (*old, *new) if old.get(probe) != new.get(probe)}
            sides = ({p: line for p, line in side.items() if p in moved} for side in (was, now))
            yield Change(kind, version, first_difference(*sides), scenario)

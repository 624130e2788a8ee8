"""One job's committed numbers, wrong ones too: a line for each scenario and probe."""

from pathlib import Path
from typing import Literal

import msgspec
import yaml
from msgspec import Struct

from harness.base import yamlfile
from harness.base.files import write_whole
from harness.judging.changes import Pins, pins
from harness.judging.record import Result, Run, Verdict

DIGEST = "_digest"  # no probe's name starts with an underscore
_HEADER = """\
# Written by `tokenaudit nightly --accept`. metric=reported/truth marks a wrong number, and a lone
# ! a wrong one that follows the date or the order of files.
"""


class Known(Struct, forbid_unknown_fields=True, omit_defaults=True):
    verdict: Verdict
    revision: str = ""
    reason: str = ""
    faults: list[str] = []
    scenarios: Pins = {}

    @property
    def is_measured(self) -> bool:
        return bool(self.scenarios)


class Baseline(Struct, forbid_unknown_fields=True, omit_defaults=True):
    schema: Literal[1]
    versions: dict[str, Known] = {}
    findings: list[list[tuple[str, str]]] = []  # the features of each accepted fuzz finding
    drift: list[str] = []


def known(result: Result, run: Run) -> Known:
    scenarios = {
        name: {DIGEST: run.scenarios[name].digest, **probes}
        for name, probes in pins(result).items()
        if result.checks
    }
    return Known(result.verdict, result.revision, result.reason, result.faults, scenarios)


def wrong_numbers(pinned: dict[str, str]) -> dict[str, str]:
    """For each probe, what is red. Empty where the scenario is not."""
    wrong = {
        probe: " ".join(w for w in line.split() if "/" in w or w in ("!", "crash", "hang"))
        for probe, line in pinned.items()
    }
    return {probe: line for probe, line in wrong.items() if line}


def load(path: Path) -> Baseline:
    return yamlfile.load(path, Baseline) if path.exists() else Baseline(1)


def save(path: Path, baseline: Baseline) -> None:
    document = msgspec.json.decode(msgspec.json.encode(baseline))
    write_whole(path, _HEADER + yaml.safe_dump(document, sort_keys=False, width=1 << 20))

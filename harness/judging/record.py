"""The run record. Every view is made from it, so that no two can disagree."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Struct

from harness.base.errors import BadInputError, Exit

SCHEMA = 1
MAX_BYTES = 500_000_000

Verdict = Literal["green", "red", "error", "unsupported"]
Outcome = Literal["pass", "fail", "acceptable", "remark"]


class Check(Struct, omit_defaults=True):
    scenario: str
    probe: str
    metric: str
    reported: int | float
    truth: int | float
    ratio: float | None  # None where the truth is zero
    outcome: Outcome
    key: str | None = None  # a row of the probe's breakdown. None: its total
    read: int = 0
    note: str = ""
    varies: bool = False  # the number follows the date, or the order in which files are listed


class Problem(Struct, omit_defaults=True):
    """A probe gave no numbers. A crash or a hang is red, and an error is not measured."""

    scenario: str
    probe: str
    kind: Literal["crash", "hang", "error"]
    message: str


class Cause(Struct, omit_defaults=True):
    fault: str
    says: str
    fix: str
    probes: list[str]
    scenarios: list[str]  # the failing ones that it is needed to explain
    rivals: list[str] = []  # faults that predict the same readings


class Counted(Struct):
    """A line of the arithmetic: one call that the truth includes."""

    model: str
    tokens: dict[str, int]


class Evidence(Struct, omit_defaults=True):
    """The smallest transcripts found on which the tracker still goes wrong."""

    faults: list[str]
    scenario: str
    recipe: dict[str, Any]
    seed: int
    reads: list[dict[str, str]]  # the files at each read. Latin-1 where `is_binary`
    records: int  # lines, at the last read
    counted: list[Counted]
    checks: list[Check]
    problems: list[Problem] = []
    written_at: int = 0  # the time of the first read
    is_binary: bool = False
    is_minimal: bool = True  # False: time ran out
    relation: str = ""
    known: bool | None = None  # of a finding: whether the catalogue's scenarios show it too
    writers: list[str] = []  # versions of Claude Code that were captured writing this shape


class ProbeInfo(Struct, omit_defaults=True):
    title: str
    scope: str
    call: str  # its command, or the adapter's function


class Result(Struct, kw_only=True):
    target: str
    version: str
    revision: str = ""
    verdict: Verdict
    reason: str = ""  # why it is neither green nor red
    is_outage: bool = False  # a git host or a registry did not answer
    faults: list[str] = []
    causes: list[Cause] = []
    predicted: int = 0  # how many readings the faults together predict exactly
    unexplained: list[str] = []  # failing scenarios that no set of faults predicts
    checks: list[Check] = []
    problems: list[Problem] = []
    unchecked: list[str] = []
    remarks: list[str] = []
    evidence: list[Evidence] = []
    findings: list[Evidence] = []
    fuzzed: int = 0  # how many histories were tried
    fuzz_seed: int = 0
    origin: str = ""
    arguments: list[str] = []  # that name this tracker again on a command line
    probes: dict[str, ProbeInfo] = {}
    setup: list[str] = []
    env: dict[str, str] = {}
    files: dict[str, str] = {}
    adapter: str = ""  # its source
    import_paths: list[str] = []
    stubs: list[str] = []
    runtime: str = ""
    dependencies: dict[str, str] = {}

    @property
    def label(self) -> str:
        return f"{self.target} {self.version}"

    def failing(self) -> list[str]:
        """The scenarios that make it red."""
        wrong = [check.scenario for check in self.checks if check.outcome == "fail"]
        return list(dict.fromkeys(wrong + [p.scenario for p in self.problems if p.kind != "error"]))

    def verdict_on(self, scenario: str) -> Verdict | None:
        """None where the scenario is outside what the probes claim."""
        if scenario in self.failing():
            return "red"
        if any(problem.scenario == scenario for problem in self.problems):
            return "error"
        if any(check.scenario == scenario for check in self.checks):
            return "green"
        return None if self.checks else self.verdict


class ScenarioInfo(Struct, omit_defaults=True):
    suite: str
    digest: str
    shape: str = ""
    answer: str = ""
    scope: str = ""
    utc_offset: int = 0


class Run(Struct, kw_only=True):
    schema: int = SCHEMA
    harness: str = ""
    suite: str = ""
    seed: int = 0
    clock: str = ""
    time_zone: str = "UTC"  # the tracker's, unless a scenario has an offset
    confinement: str = ""
    prices_as_of: str = ""
    scenarios: dict[str, ScenarioInfo] = {}
    results: Annotated[list[Result], msgspec.Meta(min_length=1)]

    def is_advice(self, scenario: str) -> bool:
        return scenario in self.scenarios and self.scenarios[scenario].suite == "hardening"


def exit_status(verdicts: Iterable[Verdict]) -> Exit:
    seen = set(verdicts)
    if "red" in seen:
        return Exit.RED
    return Exit.OK if "green" in seen and "error" not in seen else Exit.NOT_MEASURED


def merged(runs: list[Run]) -> Run:
    """Each tracker's results together, in the order given."""
    results = [result for run in runs for result in run.results]
    trackers = list(dict.fromkeys(result.target for result in results))
    return msgspec.structs.replace(
        runs[-1],
        scenarios={name: info for run in runs for name, info in run.scenarios.items()},
        results=sorted(results, key=lambda result: trackers.index(result.target)),
    )


def load(path: Path) -> Run:
    remedy = "Name a file that `tokenaudit verify --json` wrote."
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise BadInputError(f"{path}: larger than {MAX_BYTES:,} bytes. {remedy}")
        document = json.loads(data)  # whatever Unicode encoding a shell or an editor saved it in
        if isinstance(document, dict) and document.get("schema") not in (SCHEMA, None):
            raise BadInputError(f"{path}: schema: not {SCHEMA}. Upgrade tokenaudit to read it.")
        return msgspec.convert(document, Run)
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}. {remedy}") from None
    except (ValueError, RecursionError) as error:
        raise BadInputError(f"{path}: not a run record: {error}. {remedy}") from None

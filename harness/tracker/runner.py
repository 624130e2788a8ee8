"""Running one installed tracker in one scratch home."""

import json
import os
import re
import shlex
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import tzdata

from harness.base.errors import NotMeasuredError, suggest
from harness.base.locations import CORPORA, MANIFESTS, TARGETS
from harness.counting import tree
from harness.sandbox import process
from harness.sandbox.job import Job, Mechanism, Outcome
from harness.scenarios.home import PROJECTS
from harness.sources.source import Install
from harness.tracker import readings
from harness.tracker.readings import Failure, Reading
from harness.tracker.target import Definition, Probe, Target

_HOST = Path(__file__).with_name("host.py")
_ZONES = Path(tzdata.__file__).with_name("zoneinfo")  # the machine may have none
_PLACEHOLDER = re.compile(r"\{(home|projects|source|file)\}")
_NOT_ITS_FAULT = re.compile(r"ImportError|Cannot find (module|package)|Read-only file system")


@dataclass(frozen=True)
class Tracker:
    target: Target
    definition: Definition
    install: Install
    mechanism: Mechanism
    secrets: Sequence[Path] = ()  # the user's files that hold answers: baselines, records, a corpus

    @cached_property
    def probes(self) -> dict[str, Probe]:
        return {name: probe for name, probe in self.definition.probes.items() if probe}

    @cached_property
    def hidden(self) -> list[Path]:
        root = self.install.root
        copies = [root / "manifests", root / "corpora"] * (root / "manifests/control.json").exists()
        local = [root / name for name in (".git", ".env", "runs", "baselines")]
        ours = [MANIFESTS, CORPORA, TARGETS / "example/baseline.json", tree.default_root()]
        paths = {path.resolve() for path in (*ours, *copies, *local, *self.secrets)}
        return sorted(paths)

    @contextmanager
    def at_home(self, home: Path, utc_offset: int, seconds: float) -> Iterator["Visit"]:
        with ExitStack() as processes:
            yield Visit(self, self.job(home, utc_offset, seconds), processes)

    def host_command(self) -> list[str]:
        [python] = self.install.programs["python"]
        has_packages = (Path(python).parent.parent / "pyvenv.cfg").exists()
        options = [] if has_packages else ["-S"]  # so that none of the machine's own leak in
        return [python, *options, str(_HOST), str(self.adapter), str(self.install.root)]

    @cached_property
    def adapter(self) -> Path:
        return (self.target.path.parent / str(self.definition.adapter)).resolve()

    def job(self, home: Path, utc_offset: int, seconds: float) -> Job:
        definition, install = self.definition, self.install
        places = _places(home, install)
        for name, content in definition.files.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text(_fill(content, places), "utf-8")
        stubs = [self.target.stub(name) for name in definition.stubs]
        imports = [*install.python_path]
        if definition.adapter or definition.import_paths != (".",):
            imports += [install.root / path for path in definition.import_paths]
        if stubs:  # links, so that the tracker gets only the stubs that its target names
            imports.insert(0, home / ".tmp/stubs")
            imports[0].mkdir(parents=True)
            for stub in stubs:
                (imports[0] / stub.name).symlink_to(stub)
        path = [*install.path, process.SYSTEM_PATH]
        if (python := install.programs.get("python")) and not python[0].endswith("/python"):
            path.append(extra := home / ".tmp/bin")  # Debian has python3 alone
            extra.mkdir(parents=True)
            (extra / "python").symlink_to(python[0])
        env = {
            "PATH": os.pathsep.join(map(str, path)),
            "PYTHONPATH": os.pathsep.join(map(str, imports)),
            "TZ": f"Etc/GMT{-utc_offset:+}" if utc_offset else "UTC",  # that sign is inverted
            "TZDIR": str(_ZONES),
            "PYTHONTZPATH": str(_ZONES),
        } | {name: _fill(value, places) for name, value in definition.env.items()}
        readable = [*install.readable, *stubs, _ZONES]
        if definition.adapter:
            readable += [_HOST, self.adapter]
        is_package = definition.source.pypi or definition.source.npm
        cwd = home if is_package else install.root
        needed = {folder for path in (*readable, home) for folder in (path, *path.parents)}
        hidden = [path for path in self.hidden if path not in needed]
        return Job([], home, cwd, env, readable, hidden, seconds)


class Visit:
    """The home is kept from one read to the next, and so is a live adapter's process."""

    def __init__(self, tracker: Tracker, job: Job, processes: ExitStack) -> None:
        self._tracker, self._job, self._processes = tracker, job, processes
        self._places = _places(job.home, tracker.install)
        self._host: process.Process | None = None
        self.documents: dict[str, Any] = {}  # what each probe last returned
        self._outputs: dict[tuple[str, str, str], bytes | Failure] = {}

    def read(
        self, probes: Sequence[str], now: float, sessions: Sequence[Path]
    ) -> dict[str, Reading | Failure]:
        """`sessions` are the main transcripts, for probes that are pointed at one file."""
        self._outputs = {}
        try:
            for command in self._tracker.definition.setup:
                self._run(command)
        except Failure as failure:
            return dict.fromkeys(probes, failure)
        results: dict[str, Reading | Failure] = {}
        for name in probes:
            probe = self._tracker.probes[name]
            try:
                results[name] = readings.add_up(self._rows(name, probe, now, sessions), probe)
            except Failure as failure:
                results[name] = failure
                if failure.kind == "timeout":
                    return dict.fromkeys(probes, failure) | results
        if not self._tracker.definition.live:
            self._end_host()
        return results

    def _rows(
        self, name: str, probe: Probe, now: float, sessions: Sequence[Path]
    ) -> list[tuple[str | None, Any]]:
        if not probe.command:
            value = self.documents[name] = self._ask(name.replace("-", "_"), now, sessions)
            return [(None, row) for row in readings.rows_of(value, probe)]
        rows: list[tuple[str | None, Any]] = []
        for file in map(str, sessions if "{file}" in probe.command + probe.stdin else [""]):
            call = (probe.command, probe.stdin, file)  # probes that share a command share a run
            if call not in self._outputs:
                try:
                    self._outputs[call] = self._run(*call)
                except Failure as failure:
                    self._outputs[call] = failure
            if isinstance(output := self._outputs[call], Failure):
                raise output
            self.documents[name] = output.decode(errors="replace")  # should it not parse
            document = self.documents[name] = readings.parse(output, probe)
            rows += [(file or None, row) for row in readings.rows_of(document, probe)]
        return rows

    def _run(self, command: str, stdin: str = "", file: str = "") -> bytes:
        places = self._places | {"file": file}
        program, *arguments = (_fill(word, places) for word in shlex.split(command))
        argv = [*self._tracker.install.programs.get(program, [program]), *arguments]
        given = _fill(stdin, {name: json.dumps(path)[1:-1] for name, path in places.items()})
        try:
            outcome = process.run(
                replace(self._job, argv=argv), self._tracker.mechanism, given.encode()
            )
        except NotMeasuredError as error:
            own = [f.name for folder in self._tracker.install.path[:1] for f in folder.glob("*")]
            is_absent = "No such file" in str(error) and program not in own
            hint = f". {suggest(program, sorted(own))}" * is_absent
            raise Failure("other", f"{error}{hint}") from None
        if outcome.limit or outcome.status not in self._tracker.definition.exit_codes:
            raise self._failure(outcome)
        return outcome.stdout

    def _ask(self, function: str, now: float, sessions: Sequence[Path]) -> Any:
        tracker = self._tracker
        if not self._host:
            job = replace(self._job, argv=tracker.host_command())
            self._host = self._processes.enter_context(process.Process(job, tracker.mechanism))
        request = {"function": function, "now": now, "sessions": list(map(str, sessions))}
        if (line := self._host.exchange(json.dumps(request).encode())) is None:
            outcome = self._host.finish()
            self._end_host()
            raise self._failure(outcome)
        answer = readings.parse(line, Probe())
        if isinstance(answer, dict) and "value" in answer:
            return answer["value"]
        if not isinstance(answer, dict) or "error" not in answer:
            raise Failure("other", "the adapter's answer was garbled")
        if missing := answer.get("missing"):
            raise _missing_module(str(missing))
        if answer.get("in_tracker"):
            raise Failure("crash", f"raised {answer['error']}", str(answer.get("said")))
        what = f"the import or the adapter raised {answer['error']}"
        raise Failure("other", what, str(answer.get("said")))

    def _end_host(self) -> None:
        self._processes.close()
        self._host = None

    def _failure(self, outcome: Outcome) -> Failure:
        if outcome.limit == "time":
            return Failure("timeout", f"gave no answer in {self._job.seconds:.0f} s")
        if outcome.limit:
            return Failure("other", f"passed our limit on {outcome.limit}")
        words = (outcome.stderr or outcome.stdout)[-4000:].decode(errors="replace")
        if missing := re.search(r"ModuleNotFoundError: No module named '([\w.]+)'", words):
            return _missing_module(missing[1])
        lines = [line.strip() for line in words.splitlines() if line.strip()] or [""]
        said = next((line for line in reversed(lines) if re.search("error", line, re.I)), lines[-1])
        if not outcome.status:
            return Failure("other", "exited before it answered", said)
        could_not_start = outcome.status in (126, 127) or _NOT_ITS_FAULT.search(said)
        ending = f"status {outcome.status}" if outcome.status > 0 else f"signal {-outcome.status}"
        return Failure("other" if could_not_start else "crash", f"ended with {ending}", said)


def _missing_module(name: str) -> Failure:
    top = name.partition(".")[0]
    return Failure(
        "other",
        f"needs the module {name}. To fake it, write stubs/{top}.py beside target.yaml and add "
        f"{top} to `stubs`; to install it, add its package to `source.requires`",
    )


def _places(home: Path, install: Install) -> dict[str, str]:
    projects = home / PROJECTS
    return {"home": str(home), "projects": str(projects), "source": str(install.root), "file": ""}


def _fill(text: str, places: dict[str, str]) -> str:
    return _PLACEHOLDER.sub(lambda found: places[found[1]], text)

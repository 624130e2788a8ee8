"""One transcript file as it grows: parent links, timestamps and bytes."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from typing import NamedTuple

import msgspec

from harness.counting.reader import seconds
from harness.scenarios import wire
from harness.scenarios.chance import Chance
from harness.scenarios.recipe import Agent, Session, Step
from harness.scenarios.wire import Json

_encode = msgspec.json.Encoder().encode


class Transcript(NamedTuple):
    path: str  # relative to the projects folder
    data: bytes
    modified: float


class Log:
    def __init__(
        self,
        session: Session,
        session_id: str,
        times: Sequence[float],
        start: int,
        pause: int,
        chance: Chance,
    ) -> None:
        self.session_id, self.chance = session_id, chance
        self.time, self.pause = start, pause  # milliseconds
        self.logged = 0.0  # the time of the last whole record, in seconds
        self.header = wire.header(f"/srv/{session.project}", session_id, session.version, None)
        self.own_file: str | None = session_id
        self.is_future = False  # nothing more is written until a later read
        self.removed = False  # what is logged now has since been deleted
        self.copies: list[Json] | None = None
        self._session, self._times = session, times
        self._folder = re.sub(r"[^A-Za-z0-9]", "-", self.header["cwd"])
        self._lines: list[bytes] = []
        self._files = {f"{self._folder}/{session_id}.jsonl": self._lines}
        self._read = 0
        self._parent: str | None = None
        self._progress: tuple[Log, str] | None = None

    def wait_for(self, read: int) -> None:
        if read >= len(self._times):
            self.is_future = True
        elif read > self._read:
            self._read, self.pause = read, 1
            self.time = int(self._times[read] * 1000)

    def add(self, body: Json, late: str | None = None, step: Step | None = None) -> bool:
        """Logs a record, and says whether all of it is there at this read."""
        if self.is_future:
            return False
        if late == "late":
            self.wait_for(self._read + 1)
        self.time += self.pause
        record = self.header | body
        record["parentUuid"] = self._parent
        record["uuid"] = self._parent = self.chance.uuid()
        record["timestamp"] = wire.timestamp(self.time)
        if step and "gitBranch" in step.without:
            del record["gitBranch"]
        line = _encode(record)
        if step and step.invalid_utf8:
            line = line.replace(b'"text":"', b'"text":"\xff\xfe', 1)
        if late == "torn" and self._read + 1 == len(self._times):
            self.add_line(line[: len(line) // 2], whole=False)
            self.is_future = True
        if self.is_future:
            return False
        self.add_line(line)
        self.logged = self.time / 1000
        if late == "torn":
            self.wait_for(self._read + 1)
        if self.copies is not None:
            self.copies.append(record)
        if self._progress and body["type"] == "assistant":
            parent, tool_id = self._progress
            parent.time = self.time = self.time + 1
            parent.add(wire.progress(record, tool_id))
        return True

    def add_copy(self, record: Json, new_time: bool) -> None:
        written = round(seconds(record["timestamp"]) * 1000)
        self.time = max(self.time, written + 1)
        if new_time:
            record["timestamp"] = wire.timestamp(self.time)
        if agent := self.header.get("agentId"):
            record |= {"isSidechain": True, "agentId": agent}
        self._parent = record["uuid"]
        self.add_line(_encode(record))
        if self.copies is not None:
            self.copies.append(record)

    def add_line(self, line: bytes, whole: bool = True) -> None:
        if self.removed:
            return
        if self._lines and self._lines[-1] != b"\n":  # only a last line stays without its newline
            self._lines.append(b"\n")
        self._lines += (line, b"\n") if whole else (line,)

    @contextmanager
    def subagent(self, agent: Agent, tool_id: str) -> Iterator["Log"]:
        name = f"a{self.chance.randbytes(8).hex()}"
        child = copy(self)
        child.header = self.header | {"isSidechain": True, "agentId": name}
        child._parent = None
        child._progress = (self, tool_id) if agent.progress else None
        folder = f"{self._folder}/{self.session_id}/subagents"
        if agent.layout == "workflow":
            folder += f"/workflows/wf_{name[1:9]}"
            started = _encode({"type": "started", "agentId": name})
            self._files[f"{folder}/journal.jsonl"] = [started, b"\n"]
        if agent.layout != "inline":
            child._lines, child.own_file = [], None
        if agent.layout not in ("inline", "none") and not self.removed:
            folder = self._folder if agent.layout == "beside" else folder
            self._files[f"{folder}/agent-{name}.jsonl"] = child._lines
        yield child
        self.time, self._read = max(self.time, child.time), child._read
        self.is_future |= child.is_future

    def transcripts(self) -> Iterator[Transcript]:
        form = self._session.format
        for path, lines in self._files.items():
            if not lines and self._session.steps:
                continue
            data = b"".join(map(_spaced, lines) if "spaced" in form else lines)
            if "no_last_newline" in form:
                data = data.removesuffix(b"\n")
            if "crlf" in form:
                data = data.replace(b"\n", b"\r\n")
            if "bom" in form:
                data = b"\xef\xbb\xbf" + data
            yield Transcript(path, data, self.time / 1000)


def _spaced(line: bytes) -> bytes:
    try:
        return msgspec.json.format(line, indent=0)
    except msgspec.DecodeError:
        return line

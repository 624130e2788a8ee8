"""Transcript lines to entries."""

import json
from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import PurePosixPath
from sys import intern
from typing import Any

import msgspec
from msgspec import Struct

from harness.counting.calls import Tokens
from harness.counting.entries import Entry, Mark

BROKEN, NOT_AN_OBJECT, WRONG_TYPES = "not valid JSON", "not an object", "a field of the wrong type"
SYNTHETIC_MODEL = "<synthetic>"


class _CacheSplit(Struct, gc=False):
    ephemeral_5m_input_tokens: int | None = None
    ephemeral_1h_input_tokens: int | None = None


class Usage(Struct, gc=False, omit_defaults=True):
    input_tokens: int | None = None
    output_tokens: int | None = None
    cache_creation_input_tokens: int | None = None
    cache_read_input_tokens: int | None = None
    cache_creation: _CacheSplit | None = None
    iterations: list["Usage"] | None = None
    type: str | None = None  # of an iteration
    model: str | msgspec.UnsetType | None = msgspec.UNSET

    def tokens(self) -> Tokens:
        written = self.cache_creation_input_tokens or 0
        hourly = (self.cache_creation and self.cache_creation.ephemeral_1h_input_tokens) or 0
        return Tokens(
            self.input_tokens or 0,
            self.output_tokens or 0,
            written,
            self.cache_read_input_tokens or 0,
            hourly if hourly < written else written,
        )


class _Message(Struct, gc=False):
    id: str | None = None
    model: str | None = None
    stop_reason: str | None = None
    usage: Usage | None = None


class Record(Struct, gc=False, rename="camel"):
    type: str | None = None
    message: _Message | str | None = None
    request_id: str | None = None
    uuid: str | None = None
    session_id: str | None = None
    timestamp: str | None = None
    version: str | None = None
    is_sidechain: bool | None = None


_decode = msgspec.json.Decoder(Record, strict=False).decode


def read_lines(lines: Iterable[bytes], file: str, skipped: Counter[str]) -> list[Entry]:
    """The entries of one file. Lines that cannot be read are tallied in `skipped`."""
    entries: list[Entry] = []
    file_marks, owner = place(file)
    for number, line in enumerate(lines):
        try:
            record = _decode(line)
        except (ValueError, RecursionError):
            value = parse_loosely(line)
            try:
                record = msgspec.convert(value, Record, strict=False)
            except msgspec.ValidationError:
                if line.strip():
                    skipped[why_skipped(value)] += 1
                continue
        message = record.message
        if record.type != "assistant" or type(message) is not _Message:
            continue
        model, usage, marks = message.model or "unknown", message.usage, file_marks
        if model == SYNTHETIC_MODEL:
            usage, marks = Usage(), marks | Mark.SYNTHETIC
        elif usage is None:
            skipped["a reply without usage"] += 1
            continue
        if record.is_sidechain:
            marks |= Mark.SIDECHAIN
        if not message.stop_reason:
            marks |= Mark.NO_STOP_REASON
        entry = Entry(
            file,
            number,
            message.id or record.request_id or record.uuid or f"{file}:{number}",
            record.request_id,
            record.uuid,
            intern(record.session_id or owner),
            seconds(record.timestamp),
            intern(model),
            usage.tokens(),
            record.version and intern(record.version),
            marks,
        )
        entries.append(entry)
        for index, step in enumerate(usage.iterations or ()):
            if step.type == "advisor_message":
                entries.append(part_of(entry, f"#{index}", step, Mark.ADVISOR))
    return entries


def part_of(entry: Entry, suffix: str, usage: Usage, mark: int) -> Entry:
    """An entry for further usage on the same line."""
    return msgspec.structs.replace(
        entry,
        id=entry.id + suffix,
        request=entry.request and entry.request + suffix,
        uuid=entry.uuid and entry.uuid + suffix,
        model=usage.model or entry.model,
        tokens=usage.tokens(),
        marks=entry.marks | mark,
    )


def parse_loosely(line: bytes) -> Any:
    """Accepts a byte-order mark, invalid UTF-8 and half a surrogate pair. UNSET if broken."""
    try:
        return json.loads(line.decode("utf-8-sig", "replace"))
    except (ValueError, RecursionError):
        return msgspec.UNSET


def why_skipped(value: Any) -> str:
    if value is msgspec.UNSET:
        return BROKEN
    return WRONG_TYPES if isinstance(value, dict) else NOT_AN_OBJECT


def place(file: str) -> tuple[int, str]:
    """The marks that a file's path earns, and the session that it belongs to."""
    path = PurePosixPath(file)
    folders = path.parts[:-1]
    if "subagents" in folders[1:]:
        depth = folders.index("subagents", 1)
        nested = Mark.WORKFLOW_FOLDER * (depth + 1 < len(folders))
        return Mark.SUBAGENT_FOLDER | nested, folders[depth - 1]
    return Mark.AGENT_BESIDE_SESSION * path.name.startswith("agent-"), path.stem


def seconds(timestamp: str | None) -> float:
    """0 where a record has no usable date."""
    try:
        moment = datetime.fromisoformat(timestamp or "")
        return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
    except (ValueError, OverflowError):
        return 0.0

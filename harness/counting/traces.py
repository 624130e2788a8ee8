"""What a wrong counter could trip over: odd lines, and things that only look like usage.

The reference rule needs none of this, so it is read only when a number has to be explained.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from harness.counting import reader
from harness.counting.calls import Tokens
from harness.counting.entries import Entry, Mark

LONG_LINE_BYTES = 1 << 16
_WIRE_BUCKETS = (
    *("input_tokens", "output_tokens"),
    *("cache_creation_input_tokens", "cache_read_input_tokens"),
)
_STATE_BUCKETS = ("inputTokens", "outputTokens", "cacheCreationInputTokens", "cacheReadInputTokens")
_UNICODE_BREAKS = ("\u2028".encode(), "\u2029".encode(), "\x85".encode())


def inspect(data: bytes, file: str) -> list[Entry]:
    """The reader's entries with every mark set, and an entry for each lookalike."""
    lines = data.split(b"\n")
    found: dict[int, list[Entry]] = {}
    for entry in reader.read_lines(lines, file, Counter()):
        found.setdefault(entry.line, []).append(entry)
    last_reply = max(found, default=0)
    file_marks, session = reader.place(file)
    entries: list[Entry] = []
    so_far = run = 0
    for number, line in enumerate(lines):
        value = reader.parse_loosely(line) if line.strip() else {}
        own = found.get(number, [])
        if not isinstance(value, dict):
            broken = value is msgspec.UNSET
            so_far |= Mark.AFTER_BROKEN_LINE if broken else Mark.AFTER_NON_OBJECT
            file_marks |= Mark.FILE_HAS_BROKEN_LINE * broken
            continue
        marks = so_far | _line_marks(line) | Mark.UNTERMINATED * (number == len(lines) - 1)
        file_marks |= Mark.FILE_HAS_INVALID_UTF8 * bool(marks & Mark.INVALID_UTF8)
        if own:
            before = found.get(number - 1)
            run = run if before and before[0].id == own[0].id else number
            marks |= Mark.UNFINISHED_MID_FILE * bool(
                own[0].marks & Mark.NO_STOP_REASON and number < last_reply
            )
            own = _with_record_marks(own, value["message"].get("usage") or {})
        else:
            time = reader.seconds(str(value.get("timestamp")))
            model = entries[-1].model if entries else "unknown"
            here = f"{file}:{number}"
            blank = Entry(file, number, here, here, here, session, time, model, Tokens(), None, 0)
            with suppress(LookupError, TypeError, AttributeError, ValueError):
                own.extend(_lookalikes(value, line, blank))
        entries += [replace(entry, marks=entry.marks | marks, run=run) for entry in own]
    for entry in entries:
        entry.marks |= file_marks
    return entries


def _line_marks(line: bytes) -> int:
    return (
        Mark.LONG_LINE * (len(line) > LONG_LINE_BYTES)
        | Mark.UNICODE_BREAK * any(sign in line for sign in _UNICODE_BREAKS)
        | Mark.SPACED * (b'"usage": {' in line)
        | Mark.CRLF * line.endswith(b"\r")
        | Mark.BYTE_ORDER_MARK * line.startswith(b"\xef\xbb\xbf")
        | Mark.INVALID_UTF8 * (line.decode(errors="ignore").encode() != line)
    )


def _with_record_marks(own: list[Entry], raw: Any) -> list[Entry]:
    reply = own[0]
    usage = reader.Usage() if reply.marks & Mark.SYNTHETIC else _usage(raw)
    steps = usage.iterations or []
    own += [
        reader.part_of(reply, f"#{index}", step, Mark.ITERATION)
        for index, step in enumerate(steps)
        if step.type != "advisor_message"
    ]
    marks = (
        Mark.NO_REQUEST_ID * (not reply.request)
        | Mark.NO_TOKENS * (not reply.tokens.total)
        | Mark.NO_USAGE * (not raw)
        | Mark.MISSING_BUCKET * any(getattr(usage, name) is None for name in _WIRE_BUCKETS)
        | Mark.NULL_ITERATION_MODEL * any(step.model is None for step in steps)
    )
    for entry in own:
        entry.marks |= marks
        entry.reply_model = reply.model
    if split := usage.cache_creation:
        reply.split_write = sum(filter(None, msgspec.structs.astuple(split)))
    return own


def _lookalikes(record: Any, line: bytes, blank: Entry) -> Iterator[Entry]:
    kind = record.get("type")
    if kind == "progress":
        copy = msgspec.json.encode(record["data"]["message"])
        for entry in reader.read_lines([copy], blank.file, Counter()):
            yield replace(entry, line=blank.line, marks=entry.marks | Mark.PROGRESS_COPY)
    elif kind == "cost-state":
        for model, used in record["modelUsage"].items():
            tokens = Tokens(*(int(used[name]) for name in _STATE_BUCKETS))
            key = f"{blank.file}:{model}"
            yield replace(blank, id=key, model=model, tokens=tokens, marks=Mark.COST_STATE)
    elif kind == "user":
        if isinstance(result := record.get("toolUseResult"), dict) and "usage" in result:
            yield reader.part_of(blank, "", _usage(result["usage"]), Mark.AGENT_SUMMARY)
        elif b"output_tokens" in line:
            quoted = [re.search(rf'"{name}\\?": ?(\d+)'.encode(), line) for name in _WIRE_BUCKETS]
            tokens = Tokens(*(int(match[1]) if match else 0 for match in quoted))
            yield replace(blank, tokens=tokens, marks=Mark.QUOTED)
        if isinstance(text := record["message"]["content"][0]["content"], str):
            estimate = reader.Usage(input_tokens=len(text) // 4)
            yield reader.part_of(blank, "~", estimate, Mark.ESTIMATE)


def _usage(raw: Any) -> reader.Usage:
    return msgspec.convert(raw, reader.Usage, strict=False)

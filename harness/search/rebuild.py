"""A user's transcripts as a recipe that is safe to share.

Nothing is copied but shapes, token counts, writer versions and the names of priced models. Ids,
paths, times and text are made afresh when the recipe is played.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import msgspec

from harness.counting import prices, rule
from harness.counting.entries import Entry, Mark
from harness.counting.traces import LONG_LINE_BYTES
from harness.scenarios.recipe import Recipe

_SHAPES = 200
_MOST_RECORDS = 12
_STEP_FIELDS: dict[int, dict[str, Any]] = {
    Mark.NO_REQUEST_ID: {"request_id": "none"},
    Mark.LONG_LINE: {"text_bytes": 2 * LONG_LINE_BYTES},
    Mark.UNICODE_BREAK: {"text": "one\u2028two"},
    Mark.INVALID_UTF8: {"invalid_utf8": True},
    Mark.MISSING_BUCKET: {"omit": ["cache_write", "cache_read"]},
    Mark.NULL_ITERATION_MODEL: {"iterations": [{"model": "null"}]},
}
_FORMATS = {Mark.SPACED: "spaced", Mark.CRLF: "crlf", Mark.BYTE_ORDER_MARK: "bom"}
_LAYOUTS = {
    Mark.WORKFLOW_FOLDER: "workflow",
    Mark.SUBAGENT_FOLDER: "subagents",
    Mark.AGENT_BESIDE_SESSION: "beside",
    Mark.SIDECHAIN: "inline",
}
_LOOKALIKES: dict[int, list[dict[str, Any]]] = {
    Mark.AFTER_BROKEN_LINE: [{"broken": "line"}, {}],
    Mark.AFTER_NON_OBJECT: [{"raw": "[]"}, {}],
    Mark.SYNTHETIC: [{"error": "zero_usage"}, {}],
    Mark.AGENT_SUMMARY: [{"agent": {"summary": True}}],
    Mark.PROGRESS_COPY: [{"agent": {"progress": True}}],
    Mark.COST_STATE: [{}, {"cost_state": True}],
    Mark.ITERATION: [{"iterations": [{}]}],
    Mark.ADVISOR: [{"iterations": [{}, {"type": "advisor_message"}]}],
    Mark.QUOTED: [{"result": '{"usage":{"input_tokens":70,"output_tokens":90}}'}],
}


def rebuild(entries: list[Entry]) -> Recipe:
    """One message for each shape that occurs."""
    shapes: dict[str, list[dict[str, Any]]] = {}
    messages = [group for group in rule.group(entries) if not group[0].marks & Mark.ADVISOR]
    for records in messages:
        sessions = list(_sessions(records, f"m{len(shapes)}"))
        shapes.setdefault(re.sub(r"Tokens\(.*?\)|'m\d+'|'[\d.]+'", "", repr(sessions)), sessions)
    chosen = [session for sessions in list(shapes.values())[:_SHAPES] for session in sessions]
    marks = {entry.marks for entry in entries}
    chosen += [{"steps": s} for mark, s in _LOOKALIKES.items() if any(m & mark for m in marks)]
    if len({rule.final(records).tokens for records in messages}) < len(messages):
        chosen.append({"steps": [{}, {"same_usage": True}]})
    if len({records[0].request or records[0].id for records in messages}) < len(messages):
        chosen.append({"steps": [{}, {"request_id": "previous"}]})
    return msgspec.convert(msgspec.to_builtins({"sessions": chosen}), Recipe)


def _sessions(records: list[Entry], name: str) -> Iterator[dict[str, Any]]:
    """The message in its own file, and then each kind of copy of it."""
    files = defaultdict(list)
    for entry in records:
        files[entry.file].append(entry)
    final = rule.final(records)
    own = files.pop(final.file)
    session = _placed(_step(own, final) | {"name": name}, final)
    if re.fullmatch(r"[12]\.\d\.\d{1,3}", final.version or ""):
        session["version"] = final.version
    yield session | {"format": [form for mark, form in _FORMATS.items() if final.marks & mark]}
    for file, (copy, *_) in list(files.items())[:2]:
        changes = {
            "session_id": copy.session != final.session,
            "request_id": copy.request not in (None, final.request),
            "no_request_id": not copy.request and final.request,
            "time": copy.time != own[0].time,
            "zeroed": not copy.tokens.total,
        }
        step = {"replay": name, "changes": [change for change, is_so in changes.items() if is_so]}
        yield _placed(step, copy) | {"sorts": "first" if file < final.file else "last"}


def _step(own: list[Entry], final: Entry) -> dict[str, Any]:
    stops = [not entry.marks & Mark.NO_STOP_REASON for entry in own]
    step: dict[str, Any] = {
        "records": min(len(own), _MOST_RECORDS),
        "stop_reason": "none" if not any(stops) else "all" if all(stops) and own[1:] else "last",
        "interleaved": own[-1].line - own[0].line >= len(own),
    }
    if min(msgspec.structs.astuple(final.tokens)) >= 0 and final.tokens.total < 1 << 53:
        step["usage"] = final.tokens
    if own[0].tokens != final.tokens:
        step["early"] = "uncached" if own[0].tokens.input > final.tokens.input else "placeholder"
    if prices.is_priced(final.model):
        step["model"] = prices.undated(final.model)
    for mark, fields in _STEP_FIELDS.items():
        if any(entry.marks & mark for entry in own):
            step |= fields
    return step


def _placed(step: dict[str, Any], entry: Entry) -> dict[str, Any]:
    layout = next((layout for mark, layout in _LAYOUTS.items() if entry.marks & mark), None)
    return {"steps": [{"agent": {"layout": layout, "steps": [step]}} if layout else step]}

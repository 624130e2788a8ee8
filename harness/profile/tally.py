"""Counting a tree on every core.

Every figure is a sum over messages. So each worker tallies a run of files as if it were alone,
and the few messages that lie in several runs are then taken out and tallied again together.
"""

import gc
import multiprocessing
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import astuple

from harness.base.machine import CORES
from harness.counting import reader, rule, tree
from harness.counting.calls import Tokens, add_up
from harness.counting.entries import Entry, Mark
from harness.counting.faults import BY_NAME

COMMON_FAULTS = (
    "sums-every-record",
    "keeps-first-record",
    "collapses-per-file",
    "skips-subagent-files",
)
IDENTICAL, GROWING, NON_MONOTONIC = "identical", "growing", "non-monotonic"
_RUN_BYTES = 8 << 20
_LAYOUTS = {
    0: "session file",
    Mark.SUBAGENT_FOLDER: "subagents folder",
    Mark.AGENT_BESIDE_SESSION: "agent file beside it",
}
_RULES = {name: rule.Rule(**BY_NAME[name].changes) for name in COMMON_FAULTS}
_REPLIES = rule.Rule(skips=Mark.ADVISOR)
_PER_FILE = rule.Rule(skips=Mark.ADVISOR, key=attrgetter("id", "file"))
_decode = msgspec.msgpack.Decoder(list[Entry]).decode

Tally = Counter[tuple[Any, ...]]


class Group(NamedTuple):
    """What is known of the records that one message has in one file."""

    records: int
    shape: str
    is_sidechain: bool
    version: str | None
    model: str
    layout: str


def tally(files: dict[str, Path], skipped: Counter[str]) -> Tally:
    gc.disable()  # nothing here forms a cycle
    total: Tally = Counter()
    seen, shared = set[str](), set[str]()
    kept = []
    for part, missed, ids, entries in _read_runs(list(_runs(files))):
        total.update(part)
        skipped.update(missed)
        shared.update(seen.intersection(ids))
        seen.update(ids)
        kept.append(entries)
    together = []
    for entries in kept if shared else ():
        own = [entry for entry in _decode(entries) if entry.id in shared]
        total.subtract(_across_files(own))
        together += own
    total.update(_across_files(together))
    return total


def _runs(files: dict[str, Path]) -> Iterator[dict[str, Path]]:
    run, size = {}, 0
    for name, path in files.items():
        run[name] = path
        size += path.stat().st_size if path.exists() else 0
        if size >= _RUN_BYTES:
            yield run
            run, size = {}, 0
    yield run


def _read_runs(
    runs: list[dict[str, Path]],
) -> Iterator[tuple[Tally, Counter[str], set[str], bytes]]:
    if len(runs) < 3 or CORES == 1:
        yield from map(_read, runs)
        return
    with ProcessPoolExecutor(CORES, multiprocessing.get_context("fork")) as pool:
        yield from pool.map(_read, runs)


def _read(files: dict[str, Path]) -> tuple[Tally, Counter[str], set[str], bytes]:
    skipped = Counter[str]()
    entries: list[Entry] = []
    for name, path in files.items():
        try:
            with path.open("rb", buffering=1 << 20) as lines:
                entries += reader.read_lines(lines, name, skipped)
        except OSError:
            skipped[tree.UNREADABLE] += 1
    tallied = _across_files(entries) + _within_files(entries)
    return tallied, skipped, {entry.id for entry in entries}, msgspec.msgpack.encode(entries)


def _within_files(entries: list[Entry]) -> Tally:
    groups = Counter(
        (
            len(records),
            shape(records),
            (first := records[0]).marks & (Mark.SIDECHAIN | Mark.AGENT_FILE),
            first.version,
            first.model,
        )
        for records in rule.group(entries, _PER_FILE)
    )
    tallied: Tally = Counter()
    for (size, form, marks, version, model), count in groups.items():
        layout = _LAYOUTS[marks & Mark.AGENT_FILE]
        tallied[
            "group", Group(size, form, bool(marks & Mark.SIDECHAIN), version, model, layout)
        ] += count
    return tallied


def _across_files(entries: list[Entry]) -> Tally:
    tallied: Tally = Counter()
    by_row = defaultdict(list)
    for call in rule.count(entries):
        by_row[call.model, _day(call.time // 900), call.is_message].append(call.tokens)
    for (model, day, is_message), tokens in by_row.items():
        tallied["messages", model, day] += len(tokens) * is_message
        for index, count in enumerate(astuple(add_up(tokens))):
            tallied["tokens", model, day, index] += count
    for name, wrong in _RULES.items():
        sums = add_up([call.tokens for call in rule.count(entries, wrong)])
        tallied["fault", name, "input_output"] += sums.input + sums.output
        tallied["fault", name, "total"] += sums.total
    for records in rule.group(entries, _REPLIES):
        if len(records) > 1:
            is_copied = records[0].file != records[-1].file
            tallied["several files",] += is_copied
            if shape(records) == NON_MONOTONIC:
                parts = rule.group(records, _PER_FILE)
                tallied["phantom",] += all(shape(part) != NON_MONOTONIC for part in parts)
                tallied["maximum differs",] += (
                    rule.largest_of_each(records).tokens != rule.final(records).tokens
                )
    return tallied


def shape(records: list[Entry]) -> str:
    found = IDENTICAL
    before = records[0].tokens
    for record in records:
        if (after := record.tokens) != before:
            if _shrinks(before, after):
                return NON_MONOTONIC
            found, before = GROWING, after
    return found


def _shrinks(before: Tokens, after: Tokens) -> bool:
    return (
        after.output < before.output
        or after.input < before.input
        or after.cache_write < before.cache_write
        or after.cache_read < before.cache_read
    )


@cache
def _day(quarter_hour: float) -> str:
    """Local. Every zone's midnight falls on a quarter of an hour."""
    return time.strftime("%F", time.localtime(quarter_hour * 900)) if quarter_hour else "undated"

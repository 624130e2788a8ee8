"""Counting a tree on every core.

Every figure is a sum over messages. So each worker tallies a run of files as if it were alone,
and the few messages that lie in several runs are then taken out and tallied again together.
"""

import gc
import multiprocessing
import os
import signal
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import groupby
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
_RULES = {name: rule.Rule(**BY_NAME[name].changes) for name in COMMON_FAULTS[1:]}
_split = msgspec.msgpack.Decoder(list[msgspec.Raw]).decode
_decode = msgspec.msgpack.Decoder(Entry).decode

Tally = Counter[tuple[Any, ...]]


class Group(NamedTuple):
    """What is known of the records that one message has in one file."""

    records: int
    shape: str
    is_sidechain: bool
    version: str | None
    model: str
    layout: str


class _Part(NamedTuple):
    tally: Tally
    skipped: Counter[str]
    ids: list[str]
    entries: bytes  # packed, since few will be needed


def tally(files: dict[str, Path], skipped: Counter[str]) -> Tally:
    gc.disable()  # nothing here forms a cycle
    total: Tally = Counter()
    seen, shared = set[str](), set[str]()
    kept = []
    for part in _read_runs(list(_runs(files))):
        total.update(part.tally)
        skipped.update(part.skipped)
        shared.update(seen.intersection(part.ids))
        seen.update(part.ids)
        kept.append(part)
    together = []
    for part in (part for part in kept if not shared.isdisjoint(part.ids)):
        packed = zip(part.ids, _split(part.entries), strict=True)
        own = [_decode(entry) for message_id, entry in packed if message_id in shared]
        total.subtract(_tally(own))
        together += own
    total.update(_tally(together))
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


def _read_runs(runs: list[dict[str, Path]]) -> Iterator[_Part]:
    if len(runs) < 3 or CORES == 1:
        yield from map(_read, runs)
        return
    pool = ProcessPoolExecutor(CORES, multiprocessing.get_context("fork"), _die_with_parent)
    try:
        yield from pool.map(_read, runs)
    finally:
        pool.shutdown(cancel_futures=True)


def _die_with_parent() -> None:
    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _read(files: dict[str, Path]) -> _Part:
    skipped = Counter[str]()
    entries: list[Entry] = []
    for name, path in files.items():
        try:
            with path.open("rb", buffering=1 << 18) as lines:
                entries += reader.read_lines(lines, name, skipped)
        except OSError:
            skipped[tree.UNREADABLE] += 1
    ids = [entry.id for entry in entries]
    return _Part(_tally(entries), skipped, ids, msgspec.msgpack.encode(entries))


def _tally(entries: list[Entry]) -> Tally:
    tallied: Tally = Counter()
    messages = list(rule.group(entries))
    by_row = defaultdict(list)
    for call in rule.calls_of(messages):
        by_row[call.model, call.time // 900, call.is_message].append(call.tokens)
    for (model, quarter_hour, is_message), tokens in by_row.items():
        day = _day(quarter_hour)
        tallied["messages", model, day] += len(tokens) * is_message
        for index, count in enumerate(astuple(add_up(tokens))):
            tallied["tokens", model, day, index] += count
    groups, odd = [], []
    for records in messages:
        first, form = records[0], shape(records)
        is_copied = first.file != records[-1].file
        if is_copied or form != IDENTICAL or first.marks & Mark.AGENT_FILE:
            odd += records
        if first.marks & Mark.ADVISOR:
            continue
        parts = [(p, shape(p)) for p in _by_file(records)] if is_copied else [(records, form)]
        for part, part_form in parts:
            groups.append((len(part), part_form, part[0].marks, part[0].version, part[0].model))
        if is_copied:
            tallied["several files",] += 1
        if form == NON_MONOTONIC:
            tallied["phantom",] += all(part_form != NON_MONOTONIC for _, part_form in parts)
            largest = rule.largest_of_each(records).tokens
            tallied["maximum differs",] += largest != rule.final(records).tokens
    for (size, form, marks, version, model), count in Counter(groups).items():
        is_sidechain, layout = bool(marks & Mark.SIDECHAIN), _LAYOUTS[marks & Mark.AGENT_FILE]
        tallied["group", Group(size, form, is_sidechain, version, model, layout)] += count
    # Each fault's excess over the truth. All but the first leave a plain message as it is.
    every_record = add_up([entry.tokens for records in messages for entry in records])
    truth = add_up([tokens for row in by_row.values() for tokens in row])
    excesses = {COMMON_FAULTS[0]: (every_record, truth)}
    odd_truth = _total(odd, rule.REFERENCE)
    excesses |= {name: (_total(odd, wrong), odd_truth) for name, wrong in _RULES.items()}
    for name, (shown, due) in excesses.items():
        tallied["excess", name, "total"] += shown.total - due.total
        tallied["excess", name, "input_output"] += (
            shown.input + shown.output - due.input - due.output
        )
    return tallied


def _by_file(records: list[Entry]) -> Iterator[list[Entry]]:
    return (list(part) for _, part in groupby(records, attrgetter("file")))


def _total(entries: list[Entry], by: rule.Rule) -> Tokens:
    return add_up([call.tokens for call in rule.count(entries, by)])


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

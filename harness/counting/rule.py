"""The counting rule, with a slot wherever a tracker is known to depart from it.

Each message.id counts once across the account, at the time of its first record, with its final
usage. The defaults of `Rule` say just that.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from decimal import Decimal
from operator import attrgetter
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from harness.counting import prices
from harness.counting.calls import Call, Tokens
from harness.counting.entries import Entry, Mark

_LEFT_OUT = (
    Mark.SYNTHETIC
    | Mark.ITERATION
    | Mark.AGENT_SUMMARY
    | Mark.PROGRESS_COPY
    | Mark.COST_STATE
    | Mark.QUOTED
    | Mark.ESTIMATE
    | Mark.EARLIER_READ
)


def final(group: list[Entry]) -> Entry:
    """The record with the most output; on a tie a finished one, then the larger, then the later."""
    best = group[0]
    for entry in group:
        if entry.tokens != best.tokens:
            return max(reversed(group), key=_finality)
    return best  # the common case, in which there is nothing to choose


def _finality(entry: Entry) -> tuple[int, bool, int]:
    return entry.tokens.output, not entry.marks & Mark.NO_STOP_REASON, entry.tokens.total


def largest_of_each(group: list[Entry]) -> Entry:
    columns = zip(*(astuple(entry.tokens) for entry in group), strict=True)
    return replace(group[0], tokens=Tokens(*map(max, columns)))


def earliest(group: list[Entry]) -> Entry:
    first = group[0]
    for entry in group:
        if 0 < entry.time < first.time or not first.time:  # zero: it has no date
            first = entry
    return first


class Rule(Struct, frozen=True):
    skips: int = 0  # marks
    includes: int = 0  # marks of entries that are otherwise left out
    order: Callable[[Entry], Any] | None = None  # None: by file name, then by line
    distinct_uuids: bool = False  # drops repeated records before it groups the rest
    key: Callable[[Entry], Hashable] = attrgetter("id")
    key_also: tuple[Callable[[Entry], Hashable], ...] = ()
    narrow: Callable[[list[Entry]], list[Entry]] | None = None
    pick: Callable[[list[Entry]], Entry] = final
    adjust: tuple[Callable[[Entry], Entry], ...] = ()
    dated_by: Callable[[list[Entry]], Entry] = earliest
    not_messages: int = Mark.ADVISOR | Mark.ITERATION | Mark.COST_STATE | Mark.ESTIMATE
    rework: Callable[[list[Call]], list[Call]] | None = None
    # These act when calls are added up.
    has_windows: bool = True
    clock_error: int = 0  # in multiples of the zone's offset
    days_in_utc: bool = False
    price: Callable[[str, Tokens], Decimal | None] = prices.cost
    wraps_at: int = 0  # where a 32-bit sum overflows


REFERENCE = Rule()


def group(entries: Iterable[Entry], rule: Rule = REFERENCE) -> Iterable[list[Entry]]:
    """The entries that the rule takes for one message each."""
    left_out = _LEFT_OUT & ~rule.includes | rule.skips
    kept = [entry for entry in entries if not entry.marks & left_out]
    if rule.order:
        kept.sort(key=rule.order)
    if rule.distinct_uuids:
        kept = list({entry.uuid: entry for entry in reversed(kept)}.values())
        kept.sort(key=attrgetter("file", "line"))
    keys: Iterable[Hashable] = map(rule.key, kept)
    if rule.key_also:
        keys = zip(keys, *(map(part, kept) for part in rule.key_also), strict=True)
    groups = defaultdict(list)
    for key, entry in zip(keys, kept, strict=True):
        groups[key].append(entry)
    return groups.values()


def count(entries: Iterable[Entry], rule: Rule = REFERENCE) -> list[Call]:
    return calls_of(group(entries, rule), rule)


def calls_of(messages: Iterable[list[Entry]], rule: Rule = REFERENCE) -> list[Call]:
    calls = []
    for records in messages:
        chosen = first = records[0]
        if len(records) > 1:
            chosen = rule.pick(rule.narrow(records) if rule.narrow else records)
            first = rule.dated_by(records)
        for adjust in rule.adjust:
            chosen = adjust(chosen)
        is_message = not chosen.marks & rule.not_messages
        calls.append(Call(first.time, chosen.model, chosen.tokens, first.session, is_message))
    return rule.rework(calls) if rule.rework else calls


def count_each_file(entries: Iterable[Entry], rule: Rule = REFERENCE) -> list[Call]:
    """Each session's own file as if no other existed. A call's session is its file's name."""
    files = defaultdict(list)
    for entry in entries:
        if not entry.marks & Mark.AGENT_FILE:
            files[entry.file].append(entry)
    calls = []
    for file, own in files.items():
        for call in count(own, rule):
            call.session = session_of(file)
            calls.append(call)
    return calls


def session_of(main_file: str) -> str:
    return main_file.rpartition("/")[2].removesuffix(".jsonl")

"""What a capture holds that the generator does not write."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import groupby
from typing import Any

from harness.counting import reader, rule
from harness.counting.calls import BUCKETS
from harness.counting.entries import Entry, Mark
from harness.scenarios import catalogue
from harness.scenarios.corpus import Scenario, reference_times

_JSON_TYPES = {dict: "object", list: "array", str: "string", bool: "boolean"}
_FREE_FORM = ("content", "modelUsage")


def drift(captures: Iterable[Mapping[str, bytes]]) -> list[str]:
    return sorted({item for files in captures for item in vocabulary(files)} - _generated())


def vocabulary(files: Mapping[str, bytes]) -> Iterator[str]:
    """Record kinds, the fields of replies, and the shapes of repeats."""
    entries = []
    for name, data in files.items():
        lines = data.split(b"\n")
        entries += reader.read_lines(lines, name, Counter())
        for record in map(reader.parse_loosely, lines):
            if isinstance(record, dict):
                yield f"record kind {record.get('type')}"
                if record.get("type") == "assistant":
                    yield from (f"field {field}" for field in fields(record))
    for records in rule.group(entries):
        original, *copies = (list(own) for _, own in groupby(records, lambda entry: entry.file))
        yield from (f"repeats {_repeat_shape(own)}" for own in (original, *copies))
        yield from (f"copy {_copy_shape(original[-1], copy[-1])}" for copy in copies)


def fields(value: Any, path: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for name, inner in value.items():
            kind = "null" if inner is None else _JSON_TYPES.get(type(inner), "number")
            yield f"{path}{name}: {kind}"
            if name not in _FREE_FORM:
                yield from fields(inner, f"{path}{name}.")
    elif isinstance(value, list):
        for inner in value:
            yield from fields(inner, path)


def _repeat_shape(records: list[Entry]) -> str:
    changing = [
        bucket
        for bucket in BUCKETS
        if len({getattr(entry.tokens, bucket) for entry in records}) > 1
    ]
    stops = [not entry.marks & Mark.NO_STOP_REASON for entry in records]
    stop = (
        "all"
        if all(stops)
        else "none"
        if not any(stops)
        else "the last"
        if sum(stops) == stops[-1]
        else "some"
    )
    return f"that change {', '.join(changing) or 'nothing'}, with stop_reason on {stop}"


def _copy_shape(one: Entry, other: Entry) -> str:
    names = ("session", "request", "uuid", "time", "tokens")
    changed = [name for name in names if getattr(one, name) != getattr(other, name)]
    return f"that changes {', '.join(changed) or 'nothing'}"


@cache
def _generated() -> set[str]:
    scenarios = [catalogue.load(name) for name in catalogue.built_in("core", "full")]
    return {
        item
        for scenario in scenarios
        if isinstance(scenario, Scenario)
        for item in vocabulary(scenario.files(reference_times(scenario.recipe)))
    }

"""Writing a first target file, and finding the metrics in what a tracker printed."""

import json
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

import yaml

from harness.counting.figures import Figures, Metric

_HEADER = "# The fields are described in docs/targets.md of tokenaudit.\n"
_DEEPEST = 8


def target_file(source: dict[str, str], command: str, metrics: dict[Metric, str]) -> str:
    probe = {"command": command, "metrics": metrics or ["input", "output"]}
    fields = {"source": source, "probes": {"totals": probe}}
    return _HEADER + yaml.safe_dump(fields, sort_keys=False, allow_unicode=True)


def locate(document: Any, truth: Figures) -> dict[Metric, str]:
    """For each metric, the shortest JMESPath to a value that equals its truth."""
    places = sorted(_numbers(document, ()), key=lambda place: len(place[0]))
    found = {}
    for metric, due in truth.items():
        for path, value in places:
            if abs(value - due) < Decimal("0.005"):
                found[metric] = ".".join(k if k.isidentifier() else json.dumps(k) for k in path)
                break
    return found


def _numbers(value: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Decimal]]:
    if type(value) in (int, Decimal):
        yield path, Decimal(value)
    elif isinstance(value, dict) and len(path) < _DEEPEST:
        for key, inner in value.items():
            yield from _numbers(inner, (*path, key))

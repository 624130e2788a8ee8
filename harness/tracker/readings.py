"""From a probe's output to its numbers, or to the reason that there are none."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal

from harness.base.text import without_colour
from harness.counting.figures import Figures, Metric, Number
from harness.counting.prices import undated
from harness.counting.rule import session_of
from harness.tracker.target import Probe

_SHOWN = re.compile(r"\$?(-?\d[\d,]{0,40}(?:\.\d+)?) ?([kKMB]?)")
_SCALES = {"": 1, "k": 10**3, "K": 10**3, "M": 10**6, "B": 10**9}
_FLOAT_ERROR = Decimal("0.000001")  # dollars
_LARGEST = 10**30


class Failure(Exception):
    """`crash` and `timeout` may be the tracker's fault. `other` is only ever not measured."""

    def __init__(self, kind: Literal["crash", "timeout", "other"], what: str, said: str = ""):
        self.kind, self.what = kind, what
        self.said = said  # the tracker's own words, which may quote a transcript


@dataclass
class Reading:
    figures: dict[str | None, Figures]  # the total under None, and each row under its key
    # How far rounding can have moved each figure.
    slack: dict[tuple[str | None, Metric], Decimal] = field(
        default_factory=lambda: defaultdict(Decimal)
    )


def parse(output: bytes, probe: Probe) -> Any:
    text = without_colour(output.decode("utf-8-sig", "replace"))
    if probe.format == "text":
        return text
    if not text.strip():
        raise Failure("other", "printed nothing")
    for start in [0, *(found.start() for found in re.finditer(r"^[{[]", text, re.M))][:50]:
        try:
            return json.loads(text[start:], parse_float=Decimal)  # after any lines of logging
        except (ValueError, RecursionError):
            continue
    raise Failure(
        "other", "did not print JSON (a probe of text needs `format: text`)", text.strip()[:80]
    )


def rows_of(document: Any, probe: Probe) -> list[Any]:
    if probe.format == "text":
        return [m[0] for m in re.finditer(probe.rows, document, re.M)] if probe.rows else [document]
    found = _find(probe.rows, document, probe) if probe.rows else document
    if isinstance(found, dict):
        return [found]
    if not isinstance(found, list):
        raise Failure("other", f"its output has no {probe.rows or 'JSON object'}")
    return found


def add_up(rows: list[tuple[str | None, Any]], probe: Probe) -> Reading:
    """Each row comes with its key, or with None to have it looked up."""
    expressions = probe.expressions
    reading = Reading({None: dict.fromkeys(expressions, 0)})
    absent = set()
    for key, row in rows:
        if probe.by:
            key = _normal_key(key or _find(probe.key, row, probe), probe)
        values = {m: _number(_find(at, row, probe), m) for m, at in expressions.items()}
        absent |= {metric for metric, (value, _) in values.items() if value is None}
        for place in {None, key if probe.by else None}:
            sums = reading.figures.setdefault(place, dict.fromkeys(expressions, 0))
            for metric, (value, step) in values.items():
                sums[metric] += value or 0
                step = max(step, Decimal(str(probe.rounding.get(metric, 0))))
                reading.slack[place, metric] += step / 2 + _FLOAT_ERROR * (metric == "cost_usd")
    for sums in reading.figures.values():
        for metric in absent:
            del sums[metric]
    return reading


def _find(expression: str, value: Any, probe: Probe) -> Any:
    if probe.format == "text":
        found = re.search(expression, value, re.M)
        return found and found[found.re.groups and 1]
    if expression.isidentifier():
        return value.get(expression) if isinstance(value, dict) else None
    import jmespath

    try:
        return jmespath.search(expression, value)
    except (ValueError, TypeError):  # a function met a missing field
        return None


def _normal_key(key: Any, probe: Probe) -> str:
    if not isinstance(key, str):
        raise Failure("other", f"a row has no {probe.key}")
    if probe.by == "model":
        return undated(key)
    if probe.by == "day":
        return key[:10]
    return session_of(key)


def _number(value: Any, metric: str) -> tuple[Number | None, Decimal]:
    """The number, and the step that a form such as 12.5k implies."""
    step = Decimal(0)
    if value is None:
        return None, step
    if isinstance(value, str) and (shown := _SHOWN.fullmatch(value.strip())):
        value = Decimal(shown[1].replace(",", "")) * _SCALES[shown[2]]
        if shown[2]:
            step = Decimal(_SCALES[shown[2]]).scaleb(-len(shown[1].partition(".")[2]))
    if type(value) not in (int, float, Decimal) or not -_LARGEST < value < _LARGEST:
        raise Failure("other", f"{metric} is not a number", str(value)[:200])
    return int(value) if value == int(value) else Decimal(str(value)), step

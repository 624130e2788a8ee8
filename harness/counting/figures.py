"""Calls added up the way that a probe shows them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from decimal import Decimal
from functools import cache
from typing import Literal, get_args

from msgspec import Struct

from harness.counting.calls import BUCKETS, Call, add_up, tokens_by_model
from harness.counting.prices import undated
from harness.counting.rule import REFERENCE, Rule

Metric = Literal[
    "input", "output", "cache_write", "cache_read", "input_output", "total", "messages", "cost_usd"
]
METRICS: tuple[Metric, ...] = get_args(Metric)
Breakdown = Literal["model", "day", "session", "file"]
Number = int | Decimal
Figures = dict[Metric, Number]  # cost_usd is absent where a model has no price

HOUR, DAY = 3600, 86400
_UNITS = {"m": 60, "h": HOUR, "d": DAY}


class View(Struct, frozen=True):
    """The scope that a probe claims."""

    by: Breakdown | None = None
    window: float | None = None  # seconds back from now
    days_in_utc: bool = False


def duration(text: str) -> int:
    """Seconds, from a form such as 5h or 7d."""
    return int(text[:-1]) * _UNITS[text[-1]]


def figures(
    calls: Iterable[Call], view: View, now: float, utc_offset: int = 0, rule: Rule = REFERENCE
) -> dict[str | None, Figures]:
    """The total, under None, and each row of the view's breakdown under its key."""
    shift = rule.clock_error * utc_offset
    if view.window and rule.has_windows:
        calls = [call for call in calls if call.time + shift >= now - view.window]
    calls = list(calls)
    rows: dict[str | None, list[Call]] = defaultdict(list, {None: calls})
    if view.by:
        local = shift + (0 if view.days_in_utc or rule.days_in_utc else utc_offset)
        key = _row_key(view.by, local)
        for call in calls:
            rows[key(call)].append(call)
    return {name: total(members, rule) for name, members in rows.items()}


def total(calls: list[Call], rule: Rule = REFERENCE) -> Figures:
    messages = sum([call.is_message for call in calls])
    sums = tokens_by_model(calls)
    tokens = add_up(sums.values())
    counts = [getattr(tokens, bucket) for bucket in BUCKETS]
    counts += [tokens.input + tokens.output, tokens.total, messages]
    if limit := rule.wraps_at:
        counts = [n % (1 << 32) - (n % (1 << 32) >= limit) * (1 << 32) for n in counts]
    result: Figures = dict(zip(METRICS, counts, strict=False))
    costs = [rule.price(model, part) for model, part in sums.items()]
    if None not in costs:
        result["cost_usd"] = sum(filter(None, costs), Decimal(0))
    return result


def _row_key(by: Breakdown, utc_offset: int) -> Callable[[Call], str]:
    if by == "model":
        return lambda call: undated(call.model)
    if by == "day":
        return lambda call: _date((call.time + utc_offset) // DAY)
    return lambda call: call.session


@cache
def _date(days: float) -> str:
    return str(date(1970, 1, 1) + timedelta(days))

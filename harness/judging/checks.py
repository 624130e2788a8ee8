"""An observation as checks: reported against truth, with an outcome each."""

import re
from decimal import Decimal

from harness.counting import prices
from harness.counting.figures import Metric, Number
from harness.judging.observation import NO_DEPARTURES, Observation
from harness.judging.record import Check, Outcome

MAX_ROWS = 25  # of one breakdown in the record, wrong ones first


def checks(seen: Observation, metric: Metric) -> list[Check]:
    pairs = list(seen.pairs(seen.truth, metric))
    wrong: Outcome = "fail"
    note = ""
    if not all(pair[-1] for pair in pairs):
        wrong, note = _excuse(seen, metric)
    rows = sorted((pair for pair in pairs if pair[1] is not None), key=lambda pair: pair[-1])
    names: dict[str, str] = {}
    return [
        Check(
            seen.corpus.name,
            seen.probe_name,
            metric,
            _plain(shown),
            _plain(due),
            round(float(shown / due), 3) if due else None,
            "pass" if agree else wrong,
            key and _safe_key(key, seen, names),
            read,
            "" if agree else note,
            seen.corpus.recipe.order_matters or (key is not None and seen.probe.by == "day"),
        )
        for read, key, shown, due, agree in [p for p in pairs if p[1] is None] + rows[:MAX_ROWS]
    ]


def _excuse(seen: Observation, metric: Metric) -> tuple[Outcome, str]:
    if choices := seen.choices_behind(NO_DEPARTURES, metric):
        return "acceptable", "; ".join(sorted(choice.says for choice in choices))
    if seen.corpus.recipe.never_red:
        return "remark", "no one answer is right"
    shorter, longer = seen.edges
    if shorter != longer and all(
        agree
        or shorter[read].get(key, {}).get(metric, 0)
        <= shown
        <= longer[read].get(key, {}).get(metric, 0)
        for read, key, shown, _, agree in seen.pairs(seen.truth, metric)
    ):
        return "acceptable", "differs only by messages near the start of its window"
    return "fail", ""


def _safe_key(key: str, seen: Observation, names: dict[str, str]) -> str:
    """A user's own session ids and model names stay out of the record."""
    is_public = prices.is_priced(key) or re.fullmatch(r"\d{4}-\d\d-\d\d", key)
    if is_public or not seen.corpus.is_private:
        return key[:80]
    return names.setdefault(key, f"{seen.probe.by} {len(names) + 1}")


def _plain(number: Number) -> int | float:
    return float(round(number, 8)) if isinstance(number, Decimal) else number

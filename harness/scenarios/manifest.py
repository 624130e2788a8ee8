"""A scenario's truth as a document, summed from its ledger."""

from datetime import UTC, datetime
from typing import Any

from harness.counting import prices
from harness.counting.calls import BUCKETS, Call
from harness.counting.figures import HOUR, Figures, View, duration, figures
from harness.scenarios.corpus import Scenario
from harness.scenarios.ledger import Ledger


def manifest(scenario: Scenario, ledger: Ledger, now: float) -> dict[str, Any]:
    offset = scenario.recipe.utc_offset

    def rows(calls: list[Call], view: View) -> dict[str | None, dict[str, Any]]:
        return {key: summary(row) for key, row in figures(calls, view, now, offset * HOUR).items()}

    def breakdown(calls: list[Call], view: View) -> dict[str, dict[str, Any]]:
        return dict(sorted((key, row) for key, row in rows(calls, view).items() if key))

    calls = ledger.calls()
    return {
        "scenario": scenario.name,
        "seed": scenario.seed,
        "now": datetime.fromtimestamp(now, UTC).isoformat(),
        "utc_offset": offset,
        "prices_as_of": prices.AS_OF,
        **rows(calls, View())[None],
        "windows": {w: rows(calls, View(window=duration(w)))[None] for w in ("5h", "7d")},
        "by_model": breakdown(calls, View(by="model")),
        "by_day": breakdown(calls, View(by="day")),
        "by_session_file": breakdown(ledger.calls_in_each_file(), View(by="file")),
    }


def summary(row: Figures) -> dict[str, Any]:
    cost = row.get("cost_usd")
    return {
        "messages": row["messages"],
        "totals": {name: count for name, count in row.items() if name in BUCKETS},
        "cost_usd": None if cost is None else float(cost),
    }

"""The calls behind Clawdmeter's bars, Stats page and session totals."""

from pathlib import Path
from typing import Any

import transcript

_tails: dict[Path, Any] = {}  # the app keeps one for each session, and polls it


def bar_5h(context: Any) -> dict[str, int]:
    return {"input_output": transcript.account_window_tokens(context.now, context.projects)[0]}


def bar_7d(context: Any) -> dict[str, int]:
    return {"input_output": transcript.account_window_tokens(context.now, context.projects)[1]}


def stats(context: Any) -> dict[str, float]:
    from stats import value_usd

    rows = transcript.scan_events(0, context.projects)[0]
    columns = {"input": 3, "output": 4, "cache_read": 5, "cache_write": 6}
    sums = {metric: sum(row[column] for row in rows) for metric, column in columns.items()}
    return {
        **sums,
        "input_output": sums["input"] + sums["output"],
        "messages": len(rows),
        "cost_usd": value_usd(transcript.account_tokens_by_model(0, context.projects)),
    }


def sessions(context: Any) -> list[dict[str, object]]:
    rows: list[dict[str, object]] = []
    for path in context.sessions:
        if path not in _tails:
            _tails[path] = transcript._SessionTail(path)
        _tails[path].poll(context.now)
        tokens = _tails[path].tokens
        buckets = {b: getattr(tokens, b) for b in ("input", "output", "cache_write", "cache_read")}
        rows.append({"key": path.stem, "input_output": tokens.work, **buckets})
    return rows

"""The call that feeds claude-monitor's live screen."""

from typing import Any

from claude_monitor.data.analysis import analyze_usage


def history(context: Any) -> Any:
    return analyze_usage(hours_back=192, quick_start=False, use_cache=False)["blocks"]

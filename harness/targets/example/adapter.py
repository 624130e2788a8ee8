from typing import Any

from meter import Meter


def totals(context: Any) -> dict[str, int]:
    shown: dict[str, int] = {}
    meter = Meter(context.projects)
    meter.updated.connect(shown.update)
    meter.refresh()
    return {**shown, "input_output": shown["input"] + shown["output"]}

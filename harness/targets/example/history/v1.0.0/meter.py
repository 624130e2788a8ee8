"""An example tracker that ships with tokenaudit. Nobody uses it to track tokens."""

import json

from PySide6.QtCore import QObject, Signal, Slot
from tally import messages

FIELDS = {
    "input": "input_tokens",
    "output": "output_tokens",
    "cache_write": "cache_creation_input_tokens",
    "cache_read": "cache_read_input_tokens",
}


class Meter(QObject):
    updated = Signal(dict)

    def __init__(self, projects):
        super().__init__()
        self.projects = projects

    @Slot()
    def refresh(self):
        counted = messages(self.replies())
        usages = [message["usage"] for message in counted]
        usages += [
            step
            for usage in usages
            for step in usage.get("iterations") or []
            if step["type"] == "advisor_message"
        ]
        totals = {name: sum(u.get(field) or 0 for u in usages) for name, field in FIELDS.items()}
        self.updated.emit({**totals, "messages": len(counted)})

    def replies(self):
        for path in sorted(self.projects.rglob("*.jsonl"), key=str):
            for line in path.read_text("utf-8-sig", "replace").split("\n"):
                try:
                    record = json.loads(line)
                    if record["type"] == "assistant" and record["message"]["usage"]:
                        yield record["message"]
                except (ValueError, KeyError, TypeError):
                    continue

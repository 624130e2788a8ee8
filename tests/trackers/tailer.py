"""A right tracker that follows each file from its last offset, and never forgets a message."""

import json
from pathlib import Path

offsets, best = {}, {}


def work(usage):
    cached = ("cache_creation_input_tokens", "cache_read_input_tokens")
    fresh = (usage.get("input_tokens") or 0) + (usage.get("output_tokens") or 0)
    return [fresh, fresh + sum(usage.get(name) or 0 for name in cached)]


def take(raw):
    try:
        event = json.loads(raw.decode("utf-8-sig", "ignore"))
        reply = event["message"] if event["type"] == "assistant" else None
        usage = reply["usage"]
    except (ValueError, KeyError, TypeError):
        return
    advice = [i for i in usage.get("iterations") or () if i["type"] == "advisor_message"]
    sums = [sum(column) for column in zip(*map(work, [usage, *advice]), strict=True)]
    candidate = (usage.get("output_tokens") or 0, sums[1], sums[0])
    best[reply["id"]] = max(candidate, best.get(reply["id"], candidate))


def count():
    for path in (Path.home() / ".claude/projects").resolve().rglob("*.jsonl"):
        data = path.read_bytes()
        start = offsets.get(path, 0) if offsets.get(path, 0) <= len(data) else 0
        offsets[path] = data.rfind(b"\n") + 1
        for raw in data[start : offsets[path]].split(b"\n"):
            take(raw)
    return {
        "total": sum(total for _, total, _ in best.values()),
        "input_output": sum(fresh for _, _, fresh in best.values()),
    }


if __name__ == "__main__":
    print(json.dumps(count()))

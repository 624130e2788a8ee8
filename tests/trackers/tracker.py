"""A small tracker for the self-test, with a switch for each way to go wrong.

    python tracker.py [FAULT...]

It shares no code with the harness. With no switch it counts correctly.
"""

import json
import os
import re
import sys
import time
from datetime import UTC, datetime

ON = set()
HOME = os.environ["HOME"]
ROOT = f"{HOME}/.claude/projects"
FIELDS = ("input_tokens", "output_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
RATES = {"opus-4-1": 15, "opus-4-5": 5, "sonnet-4-5": 3, "haiku-4-5": 1}
memory = {}


def files():
    if "ignores-linked-root" in ON and os.path.islink(ROOT):
        return
    for folder, folders, names in sorted(os.walk(ROOT, followlinks=True)):
        depth = folder[len(ROOT) :].count("/")
        if "gives-up-at-link" in ON and any(os.path.islink(f"{folder}/{f}") for f in folders):
            continue
        if depth > (1 if "skips-subagent-files" in ON else 3 if "fixed-depth" in ON else 99):
            continue
        if "matches-whole-path" in ON and "subagents" in folder and depth == 1:
            continue
        for name in sorted(name for name in names if name.endswith(".jsonl")):
            if not ("skips-old-agent-files" in ON and depth == 1 and name.startswith("agent-")):
                yield f"{folder}/{name}"


def lines(path):
    with open(path, "rb") as file:
        data = file.read()
    if ON & {"loses-completed-line", "forgets-ids-between-reads"}:
        start = memory["offsets"].get(path, 0)
        end = len(data) if "loses-completed-line" in ON else data.rfind(b"\n") + 1
        memory["offsets"][path], data = end, data[start:end]
    if "drops-invalid-utf8" in ON and data.decode(errors="ignore").encode() != data:
        return []
    text = data.decode("utf-8" if "trips-on-byte-order-mark" in ON else "utf-8-sig", "replace")
    return text.splitlines() if "splits-at-unicode-breaks" in ON else text.split("\n")


def records(path):
    for line in filter(None, lines(path)):
        if (
            ("drops-long-lines" in ON and len(line) > 65536)
            or ("needs-compact-json" in ON and '"usage":{' not in line)
            or ("drops-crlf-lines" in ON and not line.endswith("}"))
            or ("planted-line-over-8k" in ON and 8192 < len(line) < 60000)
            or ("planted-user-text" in ON and '"type":"user"' in line)
        ):
            continue
        try:
            record = json.loads(line)
        except ValueError:
            if "stops-at-broken-line" in ON and line.startswith("{"):
                return
            continue
        if isinstance(record, dict):
            yield record, line
        elif "stops-at-non-object" in ON:
            return


def lookalikes(record, line, last_model):
    """Model, usage, and whether it passes for a message."""
    result = record.get("toolUseResult")
    if "adds-agent-summary" in ON and isinstance(result, dict) and "usage" in result:
        yield last_model, result["usage"], 1
    if "adds-progress-copies" in ON and record.get("type") == "progress":
        message = record["data"]["message"]["message"]
        yield message["model"], message["usage"], 1
    if "adds-cost-state" in ON and record.get("type") == "cost-state":
        for model, used in record["modelUsage"].items():
            names = ("inputTokens", "outputTokens", "cacheCreationInputTokens")
            counts = [used[name] for name in (*names, "cacheReadInputTokens")]
            yield model, dict(zip(FIELDS, counts, strict=True)), 0
    if record.get("type") == "user" and isinstance(record["message"]["content"], list):
        text = record["message"]["content"][0].get("content", "")
        if "estimates-tool-results" in ON:
            yield last_model, {"input_tokens": len(text) // 4}, 0
        if "counts-quoted-usage" in ON and (found := re.findall(r'"(\w+_tokens)":(\d+)', text)):
            yield last_model, {name: int(count) for name, count in found}, 1


def is_dropped(record, message, usage):
    steps = usage.get("iterations") or []
    text = "".join(block.get("text", "") for block in message["content"])
    tests = {
        "skips-sidechains": record.get("isSidechain"),
        "needs-stop-reason": not message["stop_reason"],
        "drops-without-request-id": "requestId" not in record,
        "needs-every-bucket": any(usage.get(field) is None for field in FIELDS),
        "rejects-null-model": any(step.get("model", "") is None for step in steps),
        "planted-no-output": not usage.get("output_tokens") and usage.get("input_tokens"),
        "planted-emoji": any(ord(character) > 0xFFFF for character in text),
        "planted-no-tier": "service_tier" not in usage,
        "planted-old-writer": record["version"] == "1.0.24",
    }
    return any(tests.get(fault) for fault in ON)


def key_of(record, message, path, position, run):
    keys = {
        "sums-every-record": position,
        "dedups-by-uuid": record["uuid"],
        "collapses-neighbours-only": run,
        "dedups-by-value": [message["usage"].get(field) for field in FIELDS],
        "dedups-by-request-id": record.get("requestId", message["id"]),
    }
    parts = {
        "sums-distinct-snapshots": [message["usage"].get(field) for field in FIELDS],
        "collapses-per-file": path,
        "collapses-per-project": path[len(ROOT) :].split("/")[1],
        "needs-request-id": "requestId" in record or position,
        "request-in-key": record.get("requestId"),
        "session-in-key": record["sessionId"],
        "session-stands-in-for-request": "requestId" in record or record["sessionId"],
        "time-in-key": record["timestamp"],
        "collapses-per-day": day(moment(record)),
        "counts-again-each-read": memory["reads"],
        "forgets-ids-between-reads": memory["reads"],
        "planted-many-blocks": int(position.rpartition(":")[2]) - run[1] > 7,
    }
    key = next((keys[fault] for fault in ON if fault in keys), message["id"])
    return repr([key, *(parts[fault] for fault in sorted(ON) if fault in parts)])


def moment(record):
    when = datetime.fromisoformat(record.get("timestamp") or datetime.now(UTC).isoformat())
    return (when.replace(tzinfo=None) if "mixes-utc-and-local-time" in ON else when).timestamp()


def day(seconds):
    return time.strftime("%F", (time.gmtime if "days-in-utc" in ON else time.localtime)(seconds))


def replaces(old, new):
    if "first-insert-wins" in ON and old["read"] < new["read"]:
        return False
    if "first-file-wins" in ON and old["path"] != new["path"]:
        return False
    if ON & {"keeps-first-record", "keeps-last-record"}:
        return "keeps-last-record" in ON
    if "maximum-per-bucket" in ON:
        new["parts"] = [
            (model, {**used, **{f: max(used.get(f) or 0, was.get(f) or 0) for f in FIELDS}})
            for (model, used), (_, was) in zip(new["parts"], old["parts"] * 9, strict=False)
        ]
        return any(new["raw"])
    return (new["raw"][1], sum(new["raw"])) >= (old["raw"][1], sum(old["raw"]))


def scan():
    rows, first_models = memory["rows"], {}
    for number, path in enumerate(files()):
        if "planted-many-files" in ON and number >= 25:
            break
        run = previous = None
        last_model = "unknown"
        for index, (record, line) in enumerate(records(path)):
            position = f"{path}:{record.get('uuid')}:{index}"
            row = {"time": moment(record), "read": memory["reads"], "path": path}
            row["session"] = record.get("sessionId", "")
            for model, usage, is_message in lookalikes(record, line, last_model):
                rows[position] = {**row, "parts": [(model, usage)], "messages": is_message}
            message = record["message"] if record.get("type") == "assistant" else {}
            if message.get("id") != previous:
                run, previous = (path, index), message.get("id")
            usage = message.get("usage")
            if not usage or is_dropped(record, message, usage):
                continue
            if message["model"] == "<synthetic>":
                if "planted-crash-on-error" in ON:
                    raise KeyError(message["model"])
                continue
            if "planted-first-match" in ON:
                usage["output_tokens"] = int(re.search(r'"output_tokens":(-?\d+)', line)[1])
            last_model = message["model"]
            first_model = first_models.setdefault(record["sessionId"], last_model)
            model = first_model if "one-model-per-session" in ON else message["model"]
            row |= {"parts": parts_of(model, usage), "messages": 1}
            row["raw"] = [usage.get(field) or 0 for field in FIELDS]
            old = rows.setdefault(key_of(record, message, path, position, run), row)
            first = min(old, row, key=lambda candidate: candidate["time"])
            if old is not row:
                old |= (row if replaces(old, row) else {}) | {
                    k: first[k] for k in ("time", "session")
                }
    return rows.values()


def parts_of(model, usage):
    parts = [(model, usage)]
    for step in usage.get("iterations") or []:
        if (
            "drops-advisor" not in ON
            if step["type"] == "advisor_message"
            else "adds-iterations" in ON
        ):
            own = step.get("model") if "advisor-under-main-model" not in ON else None
            parts.append((own or model, step))
    return parts


def figures(model, usage):
    inp, out, write, read = (usage.get(field) or 0 for field in FIELDS)
    split = usage.get("cache_creation") or {}
    nested = sum(split.values())
    inp, out, write, read = next(
        (
            counts
            for fault, counts in {
                "swaps-input-and-output": (out, inp, write, read),
                "swaps-cache-buckets": (inp, out, read, write),
                "drops-cache-reads": (inp, out, write, 0),
                "drops-cache-writes": (inp, out, 0, read),
                "adds-cache-to-input": (inp + write + read, out, write, read),
                "adds-cache-split": (inp, out, write + nested, read),
                "trusts-cache-split": (inp, out, nested, read),
                "planted-capped-input": (min(inp, 1_000_000), out, write, read),
                "planted-off-by-a-bit": (inp + inp // 14, out, write, read),
            }.items()
            if fault in ON
        ),
        (inp, out, write, read),
    )
    hourly = min(write, split.get("ephemeral_1h_input_tokens", 0))
    hourly *= "prices-1h-writes-as-5m" not in ON
    rate = next((rate for name, rate in RATES.items() if name in model), 0)
    if "loose-price-match" in ON and "opus" in model:
        rate = 15
    if "outdated-prices" in ON and "opus-4-5" in model:
        rate = 7
    cost = rate * (inp + 5 * out + 1.25 * write + 0.75 * hourly + 0.1 * read) / 1e6
    return {"input": inp, "output": out, "cache_write": write, "cache_read": read, "cost_usd": cost}


def count(faults):
    ON.clear()
    ON.update(faults)
    memory.update(offsets={}, rows={}, reads=0)
    state = f"{HOME}/{'+'.join(faults)}.json"
    keeps_state = {"counts-again-each-read", "forgets-ids-between-reads", "first-insert-wins"}
    keeps_state = ON & {*keeps_state, "loses-completed-line"}
    if keeps_state and os.path.exists(state):
        with open(state) as file:
            memory.update(json.load(file))
    memory["reads"] += 1
    rows = [
        figures(model, usage)
        | {"messages": row["messages"] * (not index), "model": model, "day": day(row["time"])}
        | {"session": row["session"], "time": row["time"]}
        for row in scan()
        for index, (model, usage) in enumerate(row["parts"])
    ]
    if keeps_state:
        with open(state, "w") as file:
            json.dump(memory, file)
    since = 0 if "no-window-cutoff" in ON else time.time() - 5 * 3600
    metrics = ("input", "output", "cache_write", "cache_read", "messages", "cost_usd")
    totals = {metric: sum(row[metric] for row in rows) for metric in metrics}
    if "overflows-32-bits" in ON:
        totals = {metric: (value + 2**31) % 2**32 - 2**31 for metric, value in totals.items()}
    recent = [row for row in rows if row["time"] >= since]
    return {**totals, "rows": rows, "recent": recent}


if __name__ == "__main__":
    print(json.dumps(count(sys.argv[1:])))

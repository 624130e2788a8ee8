"""Hypothesis strategies for account histories that the real writer could have logged."""

import json
from collections.abc import Iterator
from itertools import count
from typing import Any

import msgspec
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from hypothesis.configuration import set_hypothesis_home_dir

from harness.base.locations import cache_dir
from harness.scenarios import wire
from harness.scenarios.recipe import DEFAULT_MODEL, Recipe

Data = dict[str, Any]
_BATCH = 50
_MODELS = (DEFAULT_MODEL, "claude-opus-4-5-20251101", "claude-haiku-4-5-20251001")
_RECENT, _OLD = ("3m", "20m", "50m", "2h", "3h"), ("7h", "20h", "2d", "5d", "9d", "40d", "400d")
_USAGE = dict.fromkeys(wire.BUCKET_FIELDS.values(), 777)
_LOOKALIKES: list[Data] = [
    {"usage": _USAGE},
    _USAGE,
    {"type": "assistant", "message": {"id": "msg_01x", "role": "assistant", "usage": _USAGE}},
    {"type": "user", "role": "user", "isSidechain": True, "isApiErrorMessage": True},
    {"id": "msg_01x", "requestId": "req_01x", "uuid": "0", "sessionId": "0"},
    {"model": "<synthetic>", "stop_reason": None, "timestamp": "2020-01-01T00:00:00.000Z"},
    {"type": "progress", "costUSD": 9.5, "iterations": [_USAGE | {"type": "advisor_message"}]},
    {"type": "summary", "error": "x", "content": [{"type": "tool_result"}]},
]
_OTHER_LINES = [
    {"type": "summary", "summary": "Tests", "leafUuid": "0"},
    {"type": "file-history-snapshot", "messageId": "0", "snapshot": {}, "isSnapshotUpdate": False},
    {"type": "last-prompt", "lastPrompt": "usage", "sessionId": "0"},
]


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _sometimes(fields: dict[str, st.SearchStrategy[Any]], most: int) -> st.SearchStrategy[Data]:
    """A few of the fields. Each is as likely as any other, so that a short search meets all."""
    names = st.lists(st.sampled_from(list(fields)), min_size=most // 2, max_size=most, unique=True)
    return names.flatmap(lambda chosen: st.fixed_dictionaries({n: fields[n] for n in chosen}))


_words = st.sampled_from(
    [
        *(
            "",
            " ",
            "\n",
            "\r\n",
            "\t",
            "\0",
            "\x1b[31m",
            "\\",
            '"',
            "'",
            "{",
            "}",
            "}{",
            "//",
            "%s",
        ),
        *("é", "日本語", "😀", "\u2028", "\x85", "\ufeff", "\ufffd", "usage", "assistant", "error"),
        *("<synthetic>", "API Error", "null", "No response requested.", "<system-reminder>"),
        *map(_compact, _LOOKALIKES),
    ]
)
_text = st.lists(_words | st.text(max_size=8), max_size=8).map("".join)
_keys = st.sampled_from(sorted({key for value in _LOOKALIKES for key in value})) | st.text(
    max_size=5
)
_leaves = st.none() | st.booleans() | st.integers(-(2**53), 2**53) | st.floats(-1e9, 1e9) | _text
_values = st.recursive(
    _leaves | st.sampled_from(_LOOKALIKES),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_keys, inner, max_size=3),
    max_leaves=5,
)
_objects = st.sampled_from(_LOOKALIKES) | st.dictionaries(_keys, _values, max_size=3)
_count = st.sampled_from([0, 0, 0, 1, 2, 5, 10, 999, 65_536, 150_000, 1_000_001, 2**31, 2**33])
_tokens = st.fixed_dictionaries(
    dict.fromkeys(wire.BUCKET_FIELDS, _count | st.integers(1_000, 40_000))
)
_size = st.sampled_from([0, 1, 5_000, 9_000, 20_000, 70_000, 300_000])
_REPLY_FIELDS: dict[str, st.SearchStrategy[Any]] = {
    "repeat": st.sampled_from([2, 3, 12]),
    "model": st.sampled_from(_MODELS),
    "same_usage": st.just(True),
    "cache": st.just("1h"),
    "stop_reason": st.sampled_from(["all", "none"]),
    "interleaved": st.just(True),
    "request_id": st.sampled_from(["none", "previous"]),
    "without": st.lists(
        st.sampled_from(["gitBranch", "service_tier", "cache_creation"]), min_size=1, unique=True
    ),
    "same_time": st.just(True),
    "prompt": st.just(False),
    "iterations": st.integers(0, 3).map(
        lambda n: [{}, *[{"type": "advisor_message", "model": _MODELS[1]}] * n]
    ),
    "text_bytes": _size,
    "result_bytes": _size,
    "ago": st.sampled_from(_RECENT),
}
_CONTENT_FIELDS: dict[str, st.SearchStrategy[Any]] = {
    "usage": _tokens,
    "text": _text,
    "result": _text,
    "tool_input": _objects.map(_compact),
    "result_data": (_objects | _values).map(_compact),
}
_plain_reply = st.builds(
    lambda records, early, form, content: {"records": records, "early": early, **form, **content},
    st.sampled_from([1, 1, 1, 2, 2, 3, 4, 6, 9, 17, 40]),
    st.sampled_from(["same", "same", "placeholder", "rising", "uncached"]),
    _sometimes(_REPLY_FIELDS, 3),
    _sometimes(_CONTENT_FIELDS, 3),
)
# In a split message, the other records hide the loss of one.
_lone_record = st.one_of(
    [
        st.fixed_dictionaries({name: values})
        for name, values in {**_CONTENT_FIELDS, "text_bytes": _size}.items()
    ]
)
_other_step: st.SearchStrategy[Data] = st.sampled_from(
    [
        *({"broken": "line"}, {"error": "zero_usage"}, {"error": "no_usage"}, {"cost_state": True}),
        *({"raw": _compact(line)} for line in _OTHER_LINES),
        {"repeat": 130},
        {"repeat": 12, "agent": {}},
    ]
)


@st.composite
def _steps(draw: st.DrawFn, named: list[str], depth: int = 0) -> list[Data]:
    steps: list[Data] = []
    elsewhere = list(named)
    for _ in range(draw(st.integers(1, 2 if depth else 5))):
        kind = draw(st.sampled_from(["reply", "lone"] * 3 + ["agent", "replay", "replay", "other"]))
        if kind == "other" and not depth:
            steps.append(draw(_other_step))
        elif kind == "replay" and named:
            forks = [
                [],
                ["session_id"],
                ["session_id", "zeroed"],
                ["session_id", "no_request_id", "time"],
            ]
            original = draw(st.sampled_from(named))
            changes = draw(st.sampled_from(forks)) if original in elsewhere else []
            steps.append({"replay": original, "changes": ["request_id"] if depth else changes})
        else:
            steps.append(step := draw(_lone_record if kind == "lone" else _plain_reply))
            if kind == "agent" and depth < 2:
                step["repeat"] = 1
                step["agent"] = {
                    "layout": draw(st.sampled_from(["subagents", "workflow", "beside", "inline"])),
                    "progress": draw(st.booleans()),
                    "summary": draw(st.booleans()),
                    "steps": draw(_steps(named, depth + 1)),
                }
            elif not depth:
                named.append(step.setdefault("name", f"m{len(named)}"))
    return steps


@st.composite
def histories(draw: st.DrawFn) -> Recipe:
    named: list[str] = []
    ages = draw(st.sampled_from([_RECENT, _RECENT, _RECENT + _OLD]))
    sessions = [
        {
            "project": draw(st.sampled_from(["alpha", "alpha", "beta", "my app.v2", "agent-é"])),
            "ago": draw(st.sampled_from(ages)),
            "version": draw(st.sampled_from(["2.1.80", "1.0.24", "2.0.14", "2.1.114", "2.1.358"])),
            "sorts": draw(st.sampled_from([None, "first", "last"])),
            "steps": draw(_steps(named)),
        }
        for _ in range(draw(st.integers(1, 4)))
    ]
    whole = {
        "sessions": sessions,
        "rounds": draw(st.sampled_from([1] * 8 + [3, 12])),
        "utc_offset": draw(st.sampled_from([0, 0, -11, 5, 14])),
        "seed": draw(st.integers(1, 9999)),
    }
    return msgspec.convert(whole, Recipe)


def stream(search_seed: int) -> Iterator[Recipe]:
    """Endless, and the same for the same seed. Hypothesis only draws: shrink.py does the rest."""
    set_hypothesis_home_dir(cache_dir() / "downloads/hypothesis")
    for number in count():
        yield from _batch(f"{search_seed}/{number}")


def _batch(batch_seed: str) -> list[Recipe]:
    drawn = []

    @seed(batch_seed)
    @settings(
        max_examples=_BATCH,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        derandomize=False,
        suppress_health_check=list(HealthCheck),
    )
    @given(histories())
    def draw(recipe: Recipe) -> None:
        drawn.append(recipe)

    draw()
    return drawn

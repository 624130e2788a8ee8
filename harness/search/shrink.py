"""Smaller recipes. Each is played afresh, so it has its own truth and is valid by construction."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any

import msgspec
from msgspec.structs import replace

from harness.counting.calls import Tokens
from harness.scenarios.recipe import Recipe

_JSON_FIELDS = ("tool_input", "result_data")
_FREE_TEXT = ("text", "result")
_AMOUNTS = ("repeat", "records", "rounds", "text_bytes", "result_bytes")


def smaller(recipe: Recipe) -> Iterator[Recipe]:
    """The boldest cuts first."""
    for data in _smaller(msgspec.to_builtins(recipe), ""):
        with suppress(msgspec.ValidationError):
            if (candidate := msgspec.convert(data, Recipe)) != recipe:
                yield candidate


def bare(recipe: Recipe) -> Recipe:
    return replace(recipe, shape="", answer="", scope="", sources=[], order_matters=False)


def legible(recipe: Recipe) -> Iterator[Recipe]:
    """With short text, and then also with round numbers, so that a reader can do the sums."""
    terse = replace(recipe, terse=True)
    rounded = msgspec.convert(msgspec.to_builtins(terse), Recipe)
    for number, step in zip(count(1), (s for s in rounded.steps() if s.is_reply and s.repeat == 1)):
        hourly = step.cache == "1h" or bool(step.usage and step.usage.cache_write_1h)
        step.usage = Tokens(*(number * n for n in (100, 200, 3000, 4000, 3000 * hourly)))
    yield rounded
    yield terse


def _smaller(value: Any, name: str) -> Iterator[Any]:
    if isinstance(value, dict):
        yield from _smaller_mapping(value, name)
    elif isinstance(value, list) and name != "changes":  # no writer makes only some of them
        yield from _parts(value)
        for index, item in enumerate(value):
            before, after = value[:index], value[index + 1 :]
            if name == "steps" and "agent" in item:
                yield [*before, *item["agent"].get("steps", [{}]), *after]
            yield from ([*before, less, *after] for less in _smaller(item, name))
    elif name in _JSON_FIELDS:
        for less in _smaller(json.loads(value), "json"):
            yield json.dumps(less, ensure_ascii=False)
    elif name in (*_FREE_TEXT, "json") and isinstance(value, str):
        yield from _parts(value) if len(value) > 12 else value[:-1] and (value[1:], value[:-1])
    elif name in _AMOUNTS:
        fewer = (2, value // 2, value * 3 // 4, value - 1 if value < 100 else value)
        yield from (amount for amount in dict.fromkeys(fewer) if 1 < amount < value)


def _smaller_mapping(mapping: dict[str, Any], name: str) -> Iterator[dict[str, Any]]:
    nested = [key for key in mapping if key in ("sessions", "steps") and name != "json"]
    if name == "usage":
        ordinary = {**dict.fromkeys(mapping, 1000), "cache_write_1h": 0}
        yield from (mapping | {key: ordinary[key]} for key in mapping)
        return
    for key in nested:
        yield from (mapping | {key: part} for part in _parts(mapping[key]))
    for key in mapping:
        if key not in (*nested, "seed"):
            yield {other: value for other, value in mapping.items() if other != key}
    for key, value in mapping.items():
        yield from (
            mapping | {key: less} for less in _smaller(value, name if name == "json" else key)
        )


def _parts(whole: Any) -> Iterator[Any]:
    """Each half alone, and then the whole without each ever smaller piece."""
    size = (len(whole) + 1) // 2
    while size and len(whole) > 1 and len(whole) // size <= 16:
        for start in range(0, len(whole), size):
            yield whole[:start] + whole[start + size :]
        size //= 2

"""What sets a finding's recipe apart, so that the search can look past it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec

from harness.scenarios.recipe import Recipe

Features = frozenset[tuple[str, str]]
_STRUCTURE = ("sessions", "steps", "name", "seed", "terse", "prompt")
_ORDINARY = range(100, 100_000)


def features(recipe: dict[str, Any]) -> Features:
    return frozenset(feature for holder in _mappings(recipe) for _, feature in _own(holder))


def without(recipe: Recipe, unwanted: Features) -> Recipe:
    """Unchanged, unless it has all of them."""
    data = msgspec.to_builtins(recipe)
    present = [(holder, *own) for holder in _mappings(data) for own in _own(holder)]
    matching = [
        [(holder, key) for holder, key, (name, value) in present if name == field and part in value]
        for field, part in sorted(unwanted)
    ]
    if matching and all(matching):
        for holder, key in min(matching, key=len):
            holder.pop(key, None)
        with suppress(msgspec.ValidationError):
            return msgspec.convert(data, Recipe)
    return recipe


def _own(holder: dict[str, Any]) -> Iterator[tuple[str, tuple[str, str]]]:
    for key, value in holder.items():
        if key == "usage":
            for bucket, count in value.items():
                if count not in _ORDINARY and bucket != "cache_write_1h":
                    yield key, (bucket, "huge" if count > 100 else "tiny" if count else "zero")
        elif key in ("text", "result"):
            yield key, (key, value)
        elif key not in _STRUCTURE:
            is_choice = isinstance(value, str) and key not in (
                "tool_input",
                "result_data",
                "replay",
            )
            yield key, (key, value if is_choice else "")


def _mappings(value: Any) -> Iterator[dict[str, Any]]:
    yield value
    for inner in (*value.get("sessions", ()), *value.get("steps", ())):
        yield from _mappings(inner)
    if "agent" in value:
        yield from _mappings(value["agent"])

"""Reading a hand-edited YAML file into a typed struct."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import msgspec
import yaml

from harness.base.errors import BadInputError, suggest

MAX_BYTES = 2_000_000
MAX_DEPTH = 40
MAX_VALUES = 200_000

T = TypeVar("T")


class _TextLoader(yaml.CSafeLoader):
    """Leaves scalars as text for the struct to convert, so that version 1.10 is not 1.1."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        first: [(tag, form) for tag, form in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }


def load(path: Path, kind: type[T]) -> T:
    return convert(read(path), kind, path)


def read(path: Path) -> Any:
    """The file as dicts, lists, text and None."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise BadInputError(f"{path}: larger than {MAX_BYTES:,} bytes. Make it smaller.")
        _check_shape(data, path)
        return yaml.load(data, _TextLoader)
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}. Check the path.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadInputError(
            f"{path}, line {line}: {error.context or 'not valid YAML'}: {error.problem}. "
            "Indent with spaces, and quote text that holds punctuation."
        ) from None
    except yaml.reader.ReaderError as error:
        raise BadInputError(
            f"{path}, byte {error.position}: {error.reason}. Save the file as UTF-8 text."
        ) from None


def convert(data: Any, kind: type[T], path: Path) -> T:
    try:
        return msgspec.convert(data, kind, strict=False)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$")
        place = place.strip(".`") or "top level"
        remedy = _remedy(problem, kind)
        raise BadInputError(f"{path}: {place}: {problem}. {remedy}".strip()) from None


def _remedy(problem: str, kind: type) -> str:
    if wrong := re.search(r"(unknown field|enum value) [`'](.*)[`']", problem):
        section = "properties" if wrong[1] == "unknown field" else "enum"
        return suggest(wrong[2], sorted(set(_words(msgspec.json.schema(kind), section))))
    if "missing required" in problem:
        return "Add it."
    return "Correct that value." if problem.startswith("Expected") else ""


def _words(schema: Any, section: str) -> Iterator[str]:
    if isinstance(schema, dict):
        yield from map(str, schema.get(section, ()))
        schema = list(schema.values())
    if isinstance(schema, list):
        for part in schema:
            yield from _words(part, section)


@dataclass
class _Open:
    """A list or a mapping whose end has not been reached."""

    anchor: str | None
    values_before: int
    keys: set[str] | None
    children: int = 0
    depth_below: int = 0


def _check_shape(data: bytes, path: Path) -> None:
    """Refuses duplicate keys, and size or depth past the limits, before aliases are expanded."""
    values = 0
    anchored: dict[str | None, tuple[int, int]] = {}
    stack = [_Open(None, 0, None)]
    for event in yaml.parse(data, _TextLoader):
        parent, problem = stack[-1], ""
        if isinstance(event, yaml.CollectionEndEvent):
            stack.pop()
            anchored[parent.anchor] = (values - parent.values_before, parent.depth_below + 1)
            stack[-1].depth_below = max(stack[-1].depth_below, parent.depth_below + 1)
        if not isinstance(event, yaml.NodeEvent):
            continue
        size, depth = (1, 0)
        if isinstance(event, yaml.AliasEvent):
            size, depth = anchored.get(event.anchor, (1, 0))
            if any(outer.anchor == event.anchor for outer in stack):
                problem = f"*{event.anchor} refers to itself. Remove it"
        elif isinstance(event, yaml.CollectionStartEvent):
            keys = set[str]() if isinstance(event, yaml.MappingStartEvent) else None
            stack.append(_Open(event.anchor, values, keys))
        elif (
            isinstance(event, yaml.ScalarEvent)
            and parent.keys is not None
            and parent.children % 2 == 0
        ):
            if event.value in parent.keys:
                problem = f"`{event.value}` is given twice. Keep one"
            parent.keys.add(event.value)
        if getattr(event, "tag", None):
            problem = "a value starts with !, which makes it a tag. Put it in quotes"
        parent.children += 1
        parent.depth_below = max(parent.depth_below, depth)
        values += size
        if len(stack) + depth > MAX_DEPTH:
            problem = f"nested more than {MAX_DEPTH} deep. Flatten it"
        if values > MAX_VALUES:
            problem = f"more than {MAX_VALUES:,} values, aliases included. Make it smaller"
        if problem:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise BadInputError(f"{path}, line {line}: {problem}.")

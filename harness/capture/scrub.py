"""A capture reduced to structure and usage, with none of the program's own text."""

import re
from typing import Any

import msgspec

from harness.counting.reader import parse_loosely

_KEPT_TEXT = re.compile(
    r"type|subtype|role|model|version|timestamp|stop_reason|service_tier|speed|inference_geo"
    r"|userType|cwd|status|id|uuid|tool_use_id|\w+(Id|ID|Uuid|UUID)"
)
_KEPT_STRUCTURE = re.compile(
    r"message|content|usage|cache_creation|server_tool_use|iterations|output_tokens_details"
    r"|toolUseResult|data|modelUsage|claude-.*"
)


def scrubbed(data: bytes) -> bytes:
    records = (parse_loosely(line) for line in data.split(b"\n"))
    return b"".join(msgspec.json.encode(_scrub(r)) + b"\n" for r in records if isinstance(r, dict))


def _scrub(value: Any, name: str = "message") -> Any:
    if isinstance(value, str):
        return value if _KEPT_TEXT.fullmatch(name) else "x"
    if isinstance(value, dict | list) and not _KEPT_STRUCTURE.fullmatch(name):
        return type(value)()
    if isinstance(value, dict):
        return {key: _scrub(inner, key) for key, inner in value.items()}
    return [_scrub(inner, name) for inner in value] if isinstance(value, list) else value

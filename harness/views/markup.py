"""Markdown in which a stranger's text stays text."""

import re
from collections.abc import Collection, Sequence

from harness.base.text import printable

_ACTIVE = re.compile(r"[\\`*_\[\]<>|~&$!#]|(?<=:)/(?=/)|(?<=www)\.")
_LONGEST = 2000


def text(value: str) -> str:
    escaped = _ACTIVE.sub(lambda found: "\\" + found[0], printable(value[:_LONGEST]))
    return escaped.replace("@", "@\u2060")  # GitHub would notify whoever an @name names


def code(value: str) -> str:
    value = printable(value[:_LONGEST]) or " "
    fence = "`" * (_longest_run(value) + 1)
    space = " " * ("`" in value)
    return f"{fence}{space}{value}{space}{fence}"


def block(value: str, language: str = "") -> str:
    fence = "`" * max(3, _longest_run(value) + 1)
    lines = map(printable, value.rstrip("\n").split("\n"))
    return "\n".join([fence + language, *lines, fence])


def table(rows: Sequence[Sequence[str]], right: Collection[int] = ()) -> str:
    """The first row is the heading. Cells are plain text."""
    lines = [" | ".join(map(text, row)) for row in rows]
    lines.insert(1, " | ".join("--:" if i in right else "---" for i in range(len(rows[0]))))
    return "\n".join(f"| {line} |" for line in lines)


def bullets(items: Sequence[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def _longest_run(value: str) -> int:
    return max(map(len, re.findall("`+", value)), default=0)

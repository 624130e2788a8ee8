"""Making a stranger's text safe to show and to share."""

import re
import tempfile
from collections.abc import Collection, Sequence
from pathlib import Path

from harness.base.locations import DATA, cache_dir

_ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
_ABSOLUTE_PATH = re.compile(r"(?<![\w:/.~…<])(?:file://)?/(?:[^\s/'\"`:<>]+/)+")


def without_colour(text: str) -> str:
    return _ESCAPE_SEQUENCE.sub("", text)


def printable(text: str) -> str:
    """One line, in which each control character is spelt out and so has no effect."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def some(names: Sequence[str], limit: int = 8) -> str:
    more = f" and {len(names) - limit:,} more" * (len(names) > limit)
    return ", ".join(names[:limit]) + more


def columns(rows: Sequence[Sequence[str]], right: Collection[int] = (), indent: str = "  ") -> str:
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        indent
        + "  ".join(
            cell.rjust(width) if column in right else cell.ljust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in cells
    )


def without_local_paths(text: str, *folders: Path) -> str:
    """Cuts each absolute path to its last part. Known folders go first: they may hold spaces."""
    known = {*folders, cache_dir(), DATA, Path.cwd(), Path.home(), Path(tempfile.gettempdir())}
    for folder in sorted((str(f) for f in known if f.parent != f), key=len, reverse=True):
        text = re.sub(rf"(?<![\w.]){re.escape(folder)}(?![\w-])", "/…/…", text)
    return _ABSOLUTE_PATH.sub("…/", text).replace("…/…", "…")

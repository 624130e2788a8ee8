"""What to run, what it may see, and how it ended."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

Mechanism = Literal["namespaces", "landlock", "none"]
Limit = Literal["time", "output", "memory", "disk"]


@dataclass(frozen=True)
class Job:
    argv: Sequence[str]
    home: Path  # the only place that it can write to
    cwd: Path
    env: Mapping[str, str] = field(default_factory=dict)  # laid over a clean environment
    readable: Sequence[Path] = ()  # besides the system's programs and libraries
    hidden: Sequence[Path] = ()  # stay unreadable even inside `readable`
    seconds: float = 30  # for each exchange, and for the finish
    memory_bytes: int = 4 << 30
    output_bytes: int = 32 << 20
    loopback: bool = False  # a network of its own that holds nothing else


@dataclass(frozen=True)
class Outcome:
    status: int  # negative: the signal that ended it
    stdout: bytes
    stderr: bytes
    limit: Limit | None = None

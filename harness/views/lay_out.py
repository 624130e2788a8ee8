"""Copies a case's transcripts into a scratch home, dated as if they had just been written.

    python3 lay_out.py CASE HOME [READ]

In a test, call lay_out(case, tmp_path) and compare the tracker with the case's expected.json.
"""

from __future__ import annotations

import calendar
import json
import re
import sys
import time
from pathlib import Path

_FORMAT = "%Y-%m-%dT%H:%M:%S"


def lay_out(case: Path, home: Path, read: int = 1) -> Path:
    """Returns the projects folder. Call it with each read in turn, where a case has several."""
    projects, memo = home / ".claude" / "projects", home / ".seconds-moved"
    if not memo.exists():
        if projects.exists() and any(projects.iterdir()):
            raise SystemExit(f"{projects} already holds transcripts. Name an empty folder.")
        expected = json.loads((case / "expected.json").read_bytes())
        step = expected["move_in_steps_of_seconds"]
        home.mkdir(parents=True, exist_ok=True)
        memo.write_text(str(int((time.time() - expected["written_at"]) // step * step)))
    shift = int(memo.read_text())

    def moved(found: re.Match[bytes]) -> bytes:
        seconds = calendar.timegm(time.strptime(found[2].decode(), _FORMAT))
        return found[1] + time.strftime(_FORMAT, time.gmtime(seconds + shift)).encode()

    source = case / f"read-{read}"
    for file in source.rglob("*.jsonl"):
        copy = projects / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(re.sub(rb'("timestamp": ?")(\d{4}[-\dT:]{15})', moved, file.read_bytes()))
    return projects


if __name__ == "__main__":
    lay_out(Path(sys.argv[1]), Path(sys.argv[2]), *map(int, sys.argv[3:]))

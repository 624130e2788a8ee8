"""A run's reports, left in a folder of their own."""

import re
from itertools import count
from pathlib import Path

from harness.base.files import as_json, write_whole
from harness.judging.record import Run
from harness.views.ticket import ticket


def new_folder(parent: Path, name: str, clock: str) -> Path:
    """Never one that exists already."""
    stem = re.sub(r"[^\w.-]+", "-", f"{clock[:19].replace(':', '')}-{name}")[:80]
    parent.mkdir(parents=True, exist_ok=True)
    for attempt in count(1):
        try:
            (folder := parent / (stem + f"-{attempt}" * (attempt > 1))).mkdir()
            break
        except FileExistsError:
            continue
    return folder


def write_reports(run: Run, folder: Path) -> None:
    write_whole(folder / "run.json", as_json(run))
    write_whole(folder / "ticket.md", ticket(run))
    if any(result.evidence or result.findings for result in run.results):
        from harness.views.bundle import bundle, zipped

        write_whole(folder / "bundle.zip", zipped(bundle(run)))

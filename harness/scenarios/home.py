"""Laying transcripts out in a scratch home."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

from harness.scenarios.log import Transcript

PROJECTS = ".claude/projects"
_ELSEWHERE = "storage"


def write(home: Path, transcript: Transcript, link: str | None = None, kept: int = 0) -> None:
    """Writes all but the first `kept` bytes, which the file already holds."""
    project = transcript.path.partition("/")[0]
    folder = _ELSEWHERE if link in ("projects", "project") else PROJECTS
    with _opened_inside(home, f"{folder}/{transcript.path}") as descriptor:
        with open(descriptor, "wb", closefd=False) as file:
            file.seek(kept)
            file.write(memoryview(transcript.data)[kept:])
            file.truncate()
        os.utime(descriptor, (transcript.modified, transcript.modified))
    if link and not kept:
        name, destination = {
            "projects": (PROJECTS, f"../{_ELSEWHERE}"),
            "project": (f"{PROJECTS}/{project}", f"../../{_ELSEWHERE}/{project}"),
            "notes": (f"{PROJECTS}/{project}/notes", "../../../notes"),
        }[link]
        parent, _, last = name.rpartition("/")
        with _folder_inside(home, parent) as holder, suppress(FileExistsError):
            os.symlink(destination, last, dir_fd=holder)
        if link == "notes":
            with _opened_inside(home, "notes/ideas.md") as descriptor:
                os.write(descriptor, b"# Ideas\n")


def write_all(home: Path, transcripts: Iterable[Transcript], link: str | None) -> None:
    """Writes on a second thread while the next files are made, and holds only a few at once."""
    waiting = deque[Future[None]]()
    with ThreadPoolExecutor(1) as writer:
        for transcript in transcripts:
            waiting.append(writer.submit(write, home, transcript, link))
            if len(waiting) > 8:
                waiting.popleft().result()
    for written in waiting:
        written.result()


def listing_order(home: Path) -> dict[str, int]:
    """Each file's place in a walk that takes names as the file system lists them."""
    root = home / PROJECTS
    paths = (f"{at}/{name}" for at, _, names in os.walk(root, followlinks=True) for name in names)
    return {path[len(str(root)) + 1 :]: rank for rank, path in enumerate(paths)}


@contextmanager
def _opened_inside(home: Path, path: str) -> Iterator[int]:
    folder, _, name = path.rpartition("/")
    flags = os.O_WRONLY | os.O_CREAT | os.O_NOFOLLOW | os.O_NONBLOCK
    with _folder_inside(home, folder) as holder:
        descriptor = os.open(name, flags, 0o644, dir_fd=holder)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


@contextmanager
def _folder_inside(home: Path, path: str) -> Iterator[int]:
    """Follows no link: between two reads, a tracker could have planted one that leads outside."""
    current = os.open(home, os.O_DIRECTORY)
    try:
        for part in path.split("/"):
            with suppress(FileExistsError):
                os.mkdir(part, dir_fd=current)
            parent = current
            current = os.open(part, os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=parent)
            os.close(parent)
        yield current
    finally:
        os.close(current)

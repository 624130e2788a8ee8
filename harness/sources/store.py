"""The cache: entries that are built once under a lock, and are either whole or absent."""

import os
import re
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from harness.base.errors import NotMeasuredError
from harness.base.locations import cache_dir

_SEAL = ".tokenaudit-seal"
_KINDS = ("installs", "mirrors", "downloads")


class Entry(NamedTuple):
    path: Path
    size: int
    idle_days: float


def place(kind: str, label: str, *identity: object) -> Path:
    name = re.sub(r"[^\w.]+", "-", label, flags=re.ASCII).strip("-.")[-50:]
    return cache_dir() / kind / f"{name}-{sha256(repr(identity).encode()).hexdigest()[:12]}"


def lock(path: Path) -> AbstractContextManager[object]:
    from filelock import FileLock

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        Path(f"{path}.lock").touch()
    except OSError as error:
        raise NotMeasuredError(
            f"cannot write to the cache {cache_dir()}: {error.strerror}. "
            "Set TOKENAUDIT_CACHE to a folder that you can write to."
        ) from None
    return FileLock(f"{path}.lock")


def ensure(path: Path, build: Callable[[Path], object]) -> Path:
    """Builds the entry if it is missing, or has changed since it was built."""
    if not is_whole(path):
        with lock(path):
            if not is_whole(path):
                draft = Path(f"{path}.draft")
                _remove(draft)
                try:
                    draft.mkdir()
                    build(draft)
                    (draft / _SEAL).write_text(_fingerprint(draft))
                    _remove(path)
                    draft.rename(path)
                finally:
                    _remove(draft)
    mark_used(path)
    return path


def is_whole(path: Path) -> bool:
    try:
        return (path / _SEAL).read_bytes() == _fingerprint(path).encode()
    except OSError:
        return False


def mark_used(path: Path) -> None:
    with suppress(OSError):  # a read-only cache still serves
        os.utime(path)


def entries() -> list[Entry]:
    return [
        Entry(path, sum(s.st_size for _, s in _files(path)), idle_seconds / 86400)
        for kind in _KINDS
        for path in sorted((cache_dir() / kind).glob("*/"))
        for idle_seconds in [time.time() - path.stat().st_mtime]
    ]


def remove(path: Path) -> None:
    with lock(Path(str(path).removesuffix(".draft"))):
        _remove(path)


def _remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)


def _fingerprint(root: Path) -> str:
    start = len(str(root))
    listing = sorted(
        (name[start:], status.st_size, int(status.st_mtime))
        for name, status in _files(root)
        if not name.endswith(_SEAL)
    )
    return sha256(repr(listing).encode()).hexdigest()


def _files(folder: Path | str) -> Iterator[tuple[str, os.stat_result]]:
    for entry in os.scandir(folder):
        if entry.is_dir(follow_symlinks=False):
            yield from _files(entry.path)
        else:
            yield entry.path, entry.stat(follow_symlinks=False)

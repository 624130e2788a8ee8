"""Existing transcripts as a corpus. The truth comes from the counting rule."""

import re
import time
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from harness.base.errors import BadInputError
from harness.counting import reader, rule, tree
from harness.counting.calls import Call
from harness.counting.entries import Entry
from harness.scenarios import home as homes
from harness.scenarios.corpus import Corpus, Snapshot
from harness.scenarios.log import Transcript

_TIMESTAMP = re.compile(rb'("timestamp":\s*")(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)')
_NEWEST_AGE = 60


class Supplied(Corpus):
    """Trackers see a copy, moved in time so that its last reply is a minute old."""

    is_supplied = True

    def __init__(self, name: str, suite: str, path: Path, scratch: Path | None) -> None:
        """With `scratch`, each file is read once and kept there: its writer may still be busy."""
        self.name, self.suite = name, suite
        self.skipped = Counter[str]()
        self._files: dict[str, Path] = {}
        self.entries: list[Entry] = []
        digest = sha256()
        for number, (file, source) in enumerate(tree.transcripts(path, self.skipped).items()):
            try:
                data = source.read_bytes()
            except OSError:
                self.skipped[tree.UNREADABLE] += 1
                continue
            self._files[file] = scratch / str(number) if scratch else source
            if scratch:
                self._files[file].write_bytes(data)
            digest.update(data)
            self.entries += reader.read_lines(BytesIO(data), file, self.skipped)
        self.size = len(self.entries)
        self._digest = digest.hexdigest()[:16]
        dates = [entry.time for entry in self.entries if entry.time]
        if not dates or not any(entry.tokens.total for entry in self.entries):
            raise BadInputError(
                f"{path} holds no dated reply with tokens. Name a folder of transcripts."
            )
        self._shift = int(time.time() - max(dates)) - _NEWEST_AGE
        self._age = max(dates) - min(dates) + _NEWEST_AGE
        self._move(self.entries)

    @property
    def age(self) -> float:
        return self._age

    @property
    def digest(self) -> str:
        return self._digest

    def lay(self, home: Path, now: float, earlier: Sequence[Snapshot] = ()) -> Snapshot:
        newest: dict[str, float] = {}
        for entry in self.entries:
            newest[entry.file] = max(entry.time, newest.get(entry.file, 0))
        for file, source in self._files.items():
            data = _TIMESTAMP.sub(
                lambda found: found[1] + _later(found[2], self._shift), source.read_bytes()
            )
            homes.write(home, Transcript(file, data, newest.get(file) or now))
        listed = homes.listing_order(home)
        return Snapshot(now, list(self._files), *self._truth, lambda: self.inspect(listed))

    @cached_property
    def _truth(self) -> tuple[list[Call], list[Call]]:
        return rule.count(self.entries), rule.count_each_file(self.entries)

    def inspect(self, listed: dict[str, int]) -> list[Entry]:
        from harness.counting.traces import inspect

        entries = [e for file, at in self._files.items() for e in inspect(at.read_bytes(), file)]
        for entry in entries:
            entry.listed = listed.get(entry.file, 0)
        return self._move(entries)

    def _move(self, entries: list[Entry]) -> list[Entry]:
        for entry in entries:
            entry.time += self._shift * bool(entry.time)
        return entries


@lru_cache(maxsize=1024)
def _later(stamp: bytes, seconds: int) -> bytes:
    if not (moment := reader.seconds(stamp.decode())):
        return stamp
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(moment + seconds)).encode()

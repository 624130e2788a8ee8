"""What an audit runs on: transcripts with a known truth, at one read or at several."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec.structs import replace

from harness.counting.calls import Call
from harness.counting.entries import Entry, Mark
from harness.counting.figures import HOUR, duration
from harness.scenarios import home as homes
from harness.scenarios.generator import Generator
from harness.scenarios.recipe import Recipe, Session

REFERENCE_TIME = 1_788_004_800  # 2026-08-29 12:00 UTC
RECENT = 3 * HOUR + 1800  # an active 5-hour block starts on the hour, so it holds 4 hours for sure
_LINK_MARKS = {"projects": Mark.LINKED_ROOT, "project": Mark.LINKED_ROOT, "notes": Mark.BESIDE_LINK}


@dataclass
class Snapshot:
    """The truth at one read."""

    now: float
    files: list[str]
    calls: list[Call]
    calls_in_each_file: list[Call]
    inspect: Callable[[], list[Entry]]

    @cached_property
    def entries(self) -> list[Entry]:
        return self.inspect()


class Corpus(ABC):
    name: str
    suite: str
    recipe: Recipe = Recipe(sessions=[Session()])
    size = 0  # roughly how many messages
    is_supplied = False  # its events are not kept clear of window edges, nor its models priced

    @property
    def is_private(self) -> bool:
        """A user's own: nothing of it may reach the record, and it may not be valid input."""
        return self.suite == "supplied"

    @abstractmethod
    def lay(self, home: Path, now: float, earlier: Sequence[Snapshot] = ()) -> Snapshot:
        """Brings `home` to the state of the read that follows the `earlier` ones."""

    @property
    @abstractmethod
    def age(self) -> float:
        """Seconds from its oldest record to now."""

    @property
    @abstractmethod
    def digest(self) -> str:
        """Changes with the content, and not with the date."""


class Scenario(Corpus):
    def __init__(self, name: str, suite: str, recipe: Recipe, seed: int) -> None:
        self.name, self.suite, self.recipe, self.seed = name, suite, recipe, seed
        self.size = recipe.rounds * recipe.messages()

    def files(self, times: Sequence[float]) -> dict[str, bytes]:
        return {t.path: t.data for t in Generator(self.recipe, self.seed, times).transcripts()}

    def lay(self, home: Path, now: float, earlier: Sequence[Snapshot] = ()) -> Snapshot:
        times = [*(snapshot.now for snapshot in earlier), now]
        before = self.files(times[:-1]) if earlier else {}
        generator = Generator(self.recipe, self.seed, times)
        files = {}
        for transcript in generator.transcripts():
            files[transcript.path] = transcript.data
            old = before.get(transcript.path)
            if transcript.data != old:
                kept = len(old) if old and transcript.data.startswith(old) else 0
                if earlier:
                    transcript = transcript._replace(modified=max(now, transcript.modified))
                homes.write(home, transcript, self.recipe.link, kept)
        listed = {} if earlier else homes.listing_order(home)
        history, read = earlier[-1] if earlier else None, len(earlier)
        ledger = generator.ledger
        return Snapshot(
            now,
            list(files),
            ledger.calls(),
            ledger.calls_in_each_file(),
            lambda: self._inspect(files, listed, before, history, read),
        )

    def _inspect(
        self,
        files: dict[str, bytes],
        listed: dict[str, int],
        before: dict[str, bytes],
        history: Snapshot | None,
        read: int,
    ) -> list[Entry]:
        from harness.counting.traces import inspect

        recipe = self.recipe
        marks = _LINK_MARKS.get(recipe.link or "", 0)
        marks |= Mark.HOME_NAMES_SUBAGENTS * ("subagents" in recipe.home)
        past = history.entries if history else []
        known = {(entry.file, entry.uuid): entry.marks for entry in past}
        entries = []
        for path in sorted(files):
            old = before.get(path, b"\n")
            torn_line = -1 if old.endswith(b"\n") or not old else old.count(b"\n")
            for entry in inspect(files[path], path):
                if (path, entry.uuid) in known:
                    entry.marks |= Mark.SEEN_BEFORE | known[path, entry.uuid] & Mark.WAS_TORN
                elif entry.line == torn_line:
                    entry.marks |= Mark.WAS_TORN
                entry.marks |= marks
                entry.listed, entry.read = listed.get(path, 0), read
                entry.utc_offset = recipe.utc_offset * HOUR
                entries.append(entry)
        gone = known.keys() - {(entry.file, entry.uuid) for entry in entries}
        return [
            replace(e, marks=e.marks | Mark.EARLIER_READ | Mark.GONE * ((e.file, e.uuid) in gone))
            for e in past
        ] + entries

    @cached_property
    def age(self) -> float:
        if any(step.spans_midnight for step in self.recipe.steps()):
            return 48 * HOUR
        return max(duration(session.ago) for session in self.recipe.sessions)

    @cached_property
    def digest(self) -> str:
        without_prose = replace(self.recipe, shape="", answer="", scope="", sources=[])
        digest = sha256(msgspec.json.encode(without_prose))
        for path, data in self.files(reference_times(self.recipe)).items():
            digest.update(path.encode())
            digest.update(data)
        return digest.hexdigest()[:16]


def reference_times(recipe: Recipe, now: float = REFERENCE_TIME) -> list[float]:
    """The time of each read, such that the last is `now`."""
    return [now - recipe.reads + 1 + read for read in range(recipe.reads)]

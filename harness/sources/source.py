"""The interface that git, PyPI, npm and a working tree share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from packaging.version import InvalidVersion, Version

from harness.base.errors import BadInputError, NotMeasuredError


class UnreachableError(NotMeasuredError):
    """A git host or a registry did not answer."""


@dataclass(frozen=True)
class Revision:
    version: str  # as people name it
    id: str  # a commit, or the version in a registry
    release: Version | None  # what a target's version ranges are tested on. None: the newest


@dataclass(frozen=True)
class Install:
    root: Path
    revision: str  # a commit or a digest
    programs: Mapping[str, Sequence[str]] = field(default_factory=dict)  # command name to argv
    path: Sequence[Path] = ()
    python_path: Sequence[Path] = ()
    readable: Sequence[Path] = ()
    runtime: str = ""
    dependencies: Mapping[str, str] = field(default_factory=dict)


class Source(ABC):
    origin: str  # safe to publish
    offline = False  # the host did not answer, and the cache served instead

    @abstractmethod
    def versions(self) -> list[Revision]:
        """Oldest first."""

    @abstractmethod
    def resolve(self, version: str) -> Revision: ...

    @abstractmethod
    def install(self, revision: Revision) -> Install: ...

    def between(self, old: Revision, new: Revision) -> list[Revision]:
        """The finest steps from `old` to `new`, both included."""
        if not (old.release and new.release and old.release <= new.release):
            raise BadInputError(f"{old.version} does not precede {new.version}. Write OLD..NEW.")
        inner = [r for r in self.versions() if r.release and old.release < r.release < new.release]
        return list(dict.fromkeys([old, *inner, new]))

    def merged_by(self, revision: Revision) -> list[Revision]:
        """The steps of the branch that this revision merged, from where it forked."""
        return []

    def select(self, spec: str | None) -> list[Revision]:
        if spec in (None, "latest", "all"):
            if not (known := self.versions()):
                raise NotMeasuredError(f"{self.origin} has no versions yet")
            stable = [r for r in known if not (r.release and r.release.is_prerelease)]
            return known if spec == "all" else (stable or known)[-1:]
        if ".." not in spec:
            return [self.resolve(spec)]
        old, new = self.ends(spec)
        if {old, new} <= set(self.versions()) and old.release:
            return Source.between(self, old, new)
        return self.between(old, new)

    def ends(self, spec: str) -> tuple[Revision, Revision]:
        old, _, new = spec.partition("..")
        if ".." in new or "all" in (old, new):
            raise BadInputError(f"{spec} is not a range. Write OLD..NEW.")
        return self.select(old or "all")[0], self.select(new or "latest")[0]


def as_release(name: str) -> Version | None:
    """From 1.2, v1.2 or name-v1.2."""
    if re.fullmatch(r"[0-9a-f]{7,}", name) and not re.fullmatch(r"20\d{6}", name):
        return None  # a commit, even one that has only digits
    for candidate in (name, name.rpartition("-v")[2], name.rpartition("@")[2]):
        try:
            return Version(candidate)
        except InvalidVersion:
            continue
    return None


def in_order(revisions: Iterable[Revision]) -> list[Revision]:
    return sorted((r for r in revisions if r.release), key=lambda r: r.release or Version("0"))

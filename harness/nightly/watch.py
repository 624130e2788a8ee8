"""The form of a watch list."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from harness.base import yamlfile
from harness.base.errors import BadInputError, suggest
from harness.scenarios.recipe import Name

DRIFT = "claude-code"


class Watched(Struct, forbid_unknown_fields=True):
    target: str = ""  # a built-in name or a target file. By default, the entry's own name
    source: str | None = None
    versions: list[str] = []  # pinned
    follow: Literal["releases"] | None = None
    branch: str | None = None
    tickets: dict[str, Annotated[str, Meta(pattern=r"^https?://\S+$")]] = {}  # scenario or fault

    def __post_init__(self) -> None:
        if not (self.versions or self.follow or self.branch):
            raise ValueError("nothing to run. Give `versions`, `follow: releases` or `branch`")


class WatchList(Struct, forbid_unknown_fields=True):
    targets: dict[Name, Watched]
    suite: Literal["core", "full"] = "full"
    fuzz_seconds: Annotated[int, Meta(ge=0, le=86400)] = 30  # for each target
    drift: bool = False  # capture the newest Claude Code, and report what is new in its format
    baselines: str = "baselines"
    output: str = "runs/nightly"


@dataclass(frozen=True)
class Watch:
    path: Path
    settings: WatchList

    def jobs(self, only: str | None = None) -> list[str]:
        names = [*self.settings.targets, *[DRIFT] * self.settings.drift]
        if only and only not in names:
            raise BadInputError(f"{self.path} does not watch {only}. {suggest(only, names)}")
        return [only] if only else names

    def baseline(self, job: str) -> Path:
        return self.path.parent / self.settings.baselines / f"{job}.yaml"

    @property
    def output(self) -> Path:
        return self.path.parent / self.settings.output


def load(path: Path) -> Watch:
    return Watch(path, yamlfile.load(path, WatchList))

"""The form of target.yaml, and finding one by name or path."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from packaging.version import Version

from harness.base import yamlfile
from harness.base.errors import BadInputError, suggest
from harness.base.locations import STUBS, TARGETS
from harness.counting.figures import METRICS, Breakdown, Metric
from harness.scenarios.recipe import Name
from harness.sources.origins import Origin

Window = Annotated[str, Meta(pattern=r"^([1-9]\d{0,3}[hd]|month|block)$")]
Step = Annotated[float, Meta(ge=0, le=1e9)]
Module = Annotated[str, Meta(pattern=r"^[A-Za-z_]\w*$")]


class Probe(Struct, forbid_unknown_fields=True, kw_only=True):
    """One place where the tracker shows numbers. Without a command, it is an adapter function."""

    title: str = ""
    command: str | None = None
    stdin: str = ""
    format: Literal["json", "text"] = "json"
    rows: str | None = None  # JMESPath for JSON, a regular expression for text; so too below
    key: str = "key"
    metrics: dict[Metric, str] | list[Metric] = []
    rounding: dict[Metric, Step] = {}  # the step in which a row shows each metric
    by: Breakdown | None = None
    window: Window | None = None
    days_in_utc: bool = False
    versions: str = ""

    def __post_init__(self) -> None:
        _words(self.command or "-")
        _within(self.versions, None)
        if self.by and self.command and not self.rows and "{file}" not in self.command + self.stdin:
            raise ValueError("a breakdown needs rows. Add `rows` and `key`, or remove `by`")
        paths = self.metrics.values() if isinstance(self.metrics, dict) else ()
        for expression in filter(None, (self.rows, self.key, *paths)):
            try:
                if self.format == "text":
                    re.compile(expression)
                elif not expression.isidentifier():
                    import jmespath

                    jmespath.compile(expression)
            except (re.error, ValueError, RecursionError):
                language = "a regular expression" if self.format == "text" else "JMESPath"
                raise ValueError(f"`{expression}` is not {language}. Correct it") from None

    @property
    def expressions(self) -> dict[Metric, str]:
        """With no metrics declared, any that the output names."""
        if isinstance(self.metrics, dict):
            return self.metrics
        return {metric: metric for metric in self.metrics or METRICS}


class Definition(Struct, forbid_unknown_fields=True, kw_only=True):
    """A tracker, and how to read its numbers."""

    name: Name | None = None  # by default its folder's
    description: str = ""
    source: Origin
    probes: Annotated[dict[Name, Probe | None], Meta(min_length=1)]  # a variant's null drops one
    setup: list[str] = []  # commands that run before the probes, at each read
    env: dict[str, str] = {}
    files: dict[str, str] = {}  # seeded in the home
    exit_codes: tuple[int, ...] = (0,)
    timeout: Annotated[int, Meta(ge=1, le=3600)] = 30
    adapter: str | None = None
    import_paths: tuple[str, ...] = (".",)
    stubs: list[Module] = []
    live: bool = False  # the adapter's process is kept between reads
    variants: list[dict[str, Any]] = []  # each has `versions`, and fields to lay over these

    def __post_init__(self) -> None:
        for command in self.setup:
            _words(command)
        for path in map(PurePosixPath, self.files):
            if path.is_absolute() or ".." in path.parts or not path.parts:
                raise ValueError(f"files: {path} is not inside the home. Give a relative path")
        for name, probe in self.probes.items():
            if probe and not (probe.command or self.adapter):
                raise ValueError(f"probes.{name} has no command. Add one, or name an adapter")
        for variant in self.variants:
            if not isinstance(variant.get("versions"), str):
                raise ValueError("a variant has no `versions`. Add a range such as '<2.0'")
            _within(variant["versions"], None)


@dataclass(frozen=True)
class Target:
    path: Path
    data: dict[str, Any]
    base: Definition

    @property
    def name(self) -> str:
        path = self.path
        return self.base.name or (path.parent.name if path.stem == "target" else path.stem)

    @property
    def is_built_in(self) -> bool:
        return self.path.parent.parent == TARGETS

    def at(self, release: Version | None) -> Definition:
        """With the variants that apply, and only the probes that this release has."""
        variants = [v for v in self.base.variants if _within(v["versions"], release)]
        definition = self.with_variants(variants)
        definition.probes = {
            name: probe
            for name, probe in definition.probes.items()
            if probe and _within(probe.versions, release)
        }
        return definition

    def with_variants(self, variants: list[dict[str, Any]]) -> Definition:
        data = self.data
        for variant in variants:
            data = _overlay(data, {k: v for k, v in variant.items() if k != "versions"})
        definition = yamlfile.convert(data, Definition, self.path)
        if definition.adapter and not (self.path.parent / definition.adapter).is_file():
            raise BadInputError(f"{self.path}: adapter: no file {definition.adapter}. Create it.")
        for name in definition.stubs:
            self.stub(name)
        return definition

    def stub(self, name: str) -> Path:
        for folder in (self.path.parent / "stubs", STUBS):
            for path in (folder / name, folder / f"{name}.py"):
                if path.exists():
                    return path
        raise BadInputError(
            f"{self.path}: stubs: no stub is named {name}. Write stubs/{name}.py beside that file, "
            f"or use a built-in one. {suggest(name, (path.stem for path in STUBS.iterdir()))}"
        )


def built_in() -> list[str]:
    return sorted(path.parent.name for path in TARGETS.glob("*/target.yaml"))


def split(text: str, relative_to: Path = Path()) -> tuple[str, str | None]:
    """NAME@VERSION. A path may hold an @ too, and so may a tag."""
    cuts = [(text[: at.start()], text[at.end() :] or None) for at in re.finditer("@", text)]
    for name, version in [*cuts, (text, None)]:
        if name in built_in() or any(
            (relative_to / name / last).is_file() for last in ("", "target.yaml")
        ):
            return name, version
    return cuts[-1] if cuts else (text, None)


def load(name: str, relative_to: Path = Path()) -> Target:
    path = TARGETS / name if name in built_in() else (relative_to / name).resolve()
    path = path / "target.yaml" if path.is_dir() else path
    if not (path.exists() or "/" in name or name.endswith((".yaml", ".yml"))):
        raise BadInputError(f"no target is named {name}. {suggest(name, built_in())}")
    data = yamlfile.read(path)
    target = Target(path, data, yamlfile.convert(data, Definition, path))
    for variant in [{}, *target.base.variants]:
        target.with_variants([variant])
    return target


def for_command(command: str) -> Target:
    """A shell command that prints one JSON object for the account."""
    probe = {"command": shlex.join(["sh", "-c", command]), "rounding": {"cost_usd": "0.01"}}
    data = {"name": "command", "source": {"path": "."}, "probes": {"account": probe}}
    path = Path.cwd() / "--command"
    return Target(path, data, yamlfile.convert(data, Definition, path))


def _overlay(base: Any, change: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(change, dict)):
        return change
    return base | {
        name: value if name == "metrics" else _overlay(base.get(name), value)
        for name, value in change.items()
    }


def _within(versions: str, release: Version | None) -> bool:
    if not versions:
        return True
    from packaging.specifiers import InvalidSpecifier, SpecifierSet

    try:
        return SpecifierSet(versions).contains(release or "99999", prereleases=True)
    except InvalidSpecifier:
        raise ValueError(f"versions: {versions} is not a range. Write one like '>=2,<3'") from None


def _words(command: str) -> None:
    try:
        shlex.split(command)[0]
    except (ValueError, IndexError):
        raise ValueError(f"the command `{command}` is empty or has an open quote. Fix it") from None

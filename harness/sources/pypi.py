"""Releases from PyPI, and environments for a tracker's Python dependencies. Wheels only."""

import json
import os
import re
import sys
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path

from packaging.utils import canonicalize_name
from uv import find_uv_bin

from harness.base.errors import NotMeasuredError
from harness.base.locations import cache_dir
from harness.sources import store, tools
from harness.sources.registry import LISTING_SECONDS, Registry, failure
from harness.sources.source import Install, Revision

_UV = find_uv_bin()  # at import, because it is not safe to call from two threads at once
_PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check", "--no-input")
_UV_SETTINGS = {
    "index-url": "UV_DEFAULT_INDEX",
    "extra-index-url": "UV_INDEX",
    "find-links": "UV_FIND_LINKS",
    "trusted-host": "UV_INSECURE_HOST",
    "cert": "SSL_CERT_FILE",
    "proxy": "ALL_PROXY",
}


class PyPI(Registry):
    def __init__(self, package: str, requires: Sequence[str]) -> None:
        super().__init__("pypi", package)
        self._requires = requires

    def _list(self) -> list[str]:
        options = ("--json", "--pre", "--ignore-requires-python", "--retries=1", "--no-cache-dir")
        said = tools.run(
            *_PIP, "index", "versions", *options, self.package, seconds=LISTING_SECONDS
        )
        return list(json.loads(said)["versions"])

    def _build(self, version: str, folder: Path) -> None:
        _make_environment(folder, [f"{self.package}=={version}", *self._requires])

    def install(self, revision: Revision) -> Install:
        folder = self._installed(revision, repr((tools.python(), self._requires)))
        record = _distributions(folder)[canonicalize_name(self.package)] / "RECORD"
        # Scripts and installer notes differ between machines; the wheel's own files do not.
        own = sorted(re.findall(r"^(?!\.\./|.*\.dist-info/).*sha256=.*", record.read_text(), re.M))
        return described(folder, folder, "sha256:" + sha256("\n".join(own).encode()).hexdigest())


def environment(requirements: Sequence[str]) -> Path:
    path = store.place("installs", "requirements", sorted(requirements), tools.python())
    try:
        return store.ensure(path, lambda folder: _make_environment(folder, requirements))
    except tools.ToolError as error:
        raise failure(error, "install its dependencies") from None


def described(root: Path, environment: Path, revision: str) -> Install:
    python = tools.python()
    return Install(
        root,
        revision,
        programs={"python": [str(environment / "bin/python")]},
        path=[environment / "bin"],
        readable=[root, environment, *python.readable],
        runtime=python.name,
        dependencies={
            name: info.stem.rpartition("-")[2] for name, info in _distributions(environment).items()
        },
    )


def _distributions(environment: Path) -> dict[str, Path]:
    found = sorted(environment.glob("lib/*/site-packages/*.dist-info"))
    return {canonicalize_name(info.stem.rpartition("-")[0]): info for info in found}


def _make_environment(folder: Path, requirements: Sequence[str]) -> None:
    python = tools.python()
    uv = (_UV, "--quiet", "--cache-dir", cache_dir() / "downloads/uv")
    tools.run(*uv, "venv", "--relocatable", "--no-project", "--python", python.executable, folder)
    try:
        tools.run(
            *(*uv, "pip", "install", "--python", folder / "bin/python", "--only-binary=:all:"),
            *("--link-mode=copy", "--index-strategy=unsafe-best-match", "--", *requirements),
            env=_pip_settings(),
        )
    except tools.ToolError as error:
        if needed := re.search(r"(?:does not satisfy|requires) Python ?(\S+)", str(error)):
            raise NotMeasuredError(
                f"needs Python{needed[1]}, and this is {python.name}. "
                "Set TOKENAUDIT_PYTHON to a newer one."
            ) from None
        raise
    tools.compile_bytecode(folder / "lib")


@cache
def _pip_settings() -> dict[str, str]:
    """uv does not read pip's settings, so they are handed over. Its own variables win."""
    listed = re.findall(r"^(\S+)\.([\w-]+)='(.*)'$", tools.run(*_PIP, "config", "list"), re.M)
    settings = {}
    for section in ("global", "install", ":env:"):
        for name, value in ((n, v) for s, n, v in listed if s == section and n in _UV_SETTINGS):
            words = value.replace("\\n", " ").split()
            # pip passes over a folder that does not exist, where uv would stop.
            usable = [w for w in words if not w.startswith("file://") or Path(w[7:]).exists()]
            settings[_UV_SETTINGS[name]] = ("," if name == "find-links" else " ").join(usable)
    return {name: value for name, value in settings.items() if value and name not in os.environ}

"""Releases from npm, installed without their scripts."""

import json
import os
import platform
import re
import shutil
import sys
from pathlib import Path

from harness.base.errors import NotMeasuredError
from harness.base.locations import cache_dir
from harness.sources import tools
from harness.sources.registry import LISTING_SECONDS, Registry
from harness.sources.source import Install, Revision

_CPU = {"x86_64": "x64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
PLATFORM = f"{sys.platform}-{_CPU}"


class Npm(Registry):
    def __init__(self, package: str) -> None:
        super().__init__("npm", package)

    def _list(self) -> list[str]:
        said = json.loads(_npm("view", self.package, "versions", "--json", seconds=LISTING_SECONDS))
        return [said] if isinstance(said, str) else list(said)

    def _build(self, version: str, folder: Path) -> None:
        (folder / "package.json").write_text('{"name": "tracker", "private": true}')
        # npm runs a git dependency's scripts whatever it is told, so it gets no git.
        safely = ("--ignore-scripts", "--git=false", "--no-audit", "--no-fund", "--package-lock")
        try:
            _npm(
                "install",
                f"--prefix={folder}",
                *safely,
                "--engine-strict",
                f"{self.package}@{version}",
            )
        except tools.ToolError as error:
            if needed := re.search(r'EBADENGINE.*Required: \{[^}]*"node":"([^"]+)"', str(error)):
                raise NotMeasuredError(
                    f"needs Node {needed[1]}, and this is {tools.node().name}. "
                    "Set TOKENAUDIT_NODE to a newer one."
                ) from None
            raise
        self._enable_binary(folder / "node_modules")

    def _enable_binary(self, modules: Path) -> None:
        """An install script would do this: check for the platform's package, and let it run."""
        manifest = json.loads((modules / self.package / "package.json").read_bytes())
        stem = self.package.rpartition("/")[2]
        wanted = [
            n for n in manifest.get("optionalDependencies", ()) if PLATFORM in n and stem in n
        ]
        present = [modules / name for name in wanted if (modules / name).is_dir()]
        if wanted and not present:
            raise NotMeasuredError(f"lacks its binary: the registry did not serve {wanted[0]}")
        for file in (file for package in present for file in package.rglob("*")):
            if file.is_file() and file.resolve().is_relative_to(modules):
                file.chmod(0o755)

    def install(self, revision: Revision) -> Install:
        node = tools.node()
        folder = self._installed(revision, node.name.partition(".")[0])
        locked = json.loads((folder / "package-lock.json").read_bytes())["packages"]
        return Install(
            folder,
            locked[f"node_modules/{self.package}"].get("integrity", revision.id),
            path=[folder / "node_modules/.bin", node.executable.parent],
            readable=[folder, *node.readable],
            runtime=node.name,
            dependencies={
                path.rpartition("node_modules/")[2]: entry.get("version", "")
                for path, entry in locked.items()
                if path and (folder / path).is_dir()
            },
        )


def _npm(*arguments: str, seconds: int = tools.INSTALL_SECONDS) -> str:
    path = f"{tools.node().executable.parent}{os.pathsep}{os.environ.get('PATH', '')}"
    if not (npm := shutil.which("npm", path=path)):
        raise NotMeasuredError("npm was not found. Install it beside Node.")
    settings = (f"--cache={cache_dir() / 'downloads/npm'}", "--logs-max=0", "--no-update-notifier")
    patience = ("--fetch-retries=1", "--fetch-retry-mintimeout=1000", "--prefer-online")
    return tools.run(npm, *arguments, *settings, *patience, env={"PATH": path}, seconds=seconds)

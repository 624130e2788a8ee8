"""A folder of source code: a checkout, or a working tree with its uncommitted changes."""

import json
import os
import shutil
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from harness.base.errors import BadInputError, NotMeasuredError
from harness.base.locations import refuse_if_holds_home
from harness.sources import tools
from harness.sources.source import Install, Revision, Source

WORKING_TREE = Revision("worktree", "worktree", None)
_CODE = (".py", ".js", ".mjs", ".cjs", ".ts", ".sh", ".toml", ".rb", ".go", ".rs")


class WorkingTree(Source):
    origin = "a working tree"

    def __init__(self, root: Path, prepare: Callable[[Path, str], Install]) -> None:
        self._root, self._prepare = root, prepare

    def versions(self) -> list[Revision]:
        return [WORKING_TREE]

    def resolve(self, version: str) -> Revision:
        if version != WORKING_TREE.version:
            raise BadInputError(
                f"{self._root} is not a git repository, so it has no version {version}. "
                "Leave the version out to audit the folder as it is."
            )
        return WORKING_TREE

    def install(self, revision: Revision) -> Install:
        refuse_if_holds_home(self._root)
        return self._prepare(self._root, _digest(self._root))


def prepare(root: Path, revision: str, requires: Sequence[str], stands_for: str = "") -> Install:
    """With `stands_for` pypi or npm, the package's commands run from the tree, with no build."""
    try:
        project = (
            tomllib.loads((root / "pyproject.toml").read_text("utf-8-sig"))["project"]
            if stands_for == "pypi"
            else {}
        )
        scripts = _node_scripts(root) if stands_for == "npm" else {}
    except (OSError, ValueError, KeyError) as error:
        raise NotMeasuredError(
            f"cannot read the package's pyproject.toml or package.json ({error}). "
            "Point --source at the package's own folder."
        ) from None
    if requirements := [*requires, *project.get("dependencies", ())]:
        from harness.sources import pypi

        install = pypi.described(root, pypi.environment(requirements), revision)
    else:
        install = running_on(tools.python(), root, revision)
    for name, entry in project.get("scripts", {}).items():
        module, _, function = entry.partition(":")
        call = f"import sys, {module} as m; sys.exit(m.{function}())"
        scripts[name] = [*install.programs["python"], "-c", call]
    install = replace(install, programs={**install.programs, **scripts})
    return replace(install, python_path=[root / "src", root]) if project else install


def running_on(python: tools.Runtime, root: Path, revision: str) -> Install:
    return Install(
        root,
        revision,
        programs={"python": [str(python.executable)]},
        path=[python.executable.parent],
        readable=[root, *python.readable],
        runtime=python.name,
    )


def with_program(install: Install, name: str) -> Install:
    """Lets the tracker start a program that lies on the user's PATH."""
    if name != "node" and any((folder / name).exists() for folder in install.path):
        return install
    found = None if "/" in name else shutil.which(name)
    programs = [Path(found).absolute(), Path(found).resolve()] if found else []
    readable, runtime = [*install.readable, *programs], install.runtime
    path = [*install.path, *(program.parent for program in programs[:1])]
    if name == "node":
        node = tools.node()
        path, runtime = [node.executable.parent, *path], node.name
        readable += node.readable
    return replace(install, path=path, readable=readable, runtime=runtime)


def _node_scripts(root: Path) -> dict[str, list[str]]:
    package = json.loads((root / "package.json").read_bytes())
    listed = package["bin"]
    named = {package["name"].rpartition("/")[2]: listed} if isinstance(listed, str) else listed
    return {name: ["node", str(root / file)] for name, file in named.items()}


def _digest(root: Path) -> str:
    """Of the code in the tree, apart from hidden folders and installed packages."""
    digest = sha256()
    for folder, folders, names in os.walk(root):
        is_environment = "pyvenv.cfg" in names
        folders[:] = sorted(
            f for f in folders if f[0] != "." and f != "node_modules" and not is_environment
        )
        for file in (Path(folder, name) for name in sorted(names) if name.endswith(_CODE)):
            if file.is_file() and os.access(file, os.R_OK):
                digest.update(os.fsencode(file.relative_to(root)) + file.read_bytes())
    return f"sha256:{digest.hexdigest()}"

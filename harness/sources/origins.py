"""From what a target file and --source say to a source."""

import re
import shutil
from functools import partial
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from harness.base.errors import BadInputError
from harness.sources import store, tree
from harness.sources.git import WITHOUT_USER_CONFIG, GitSource, git, git_folder
from harness.sources.source import Source

Package = Annotated[str, Meta(pattern=r"^(@\w[\w.-]*/)?\w[\w.-]*$")]
_KINDS = ("git", "pypi", "npm", "path", "history")
_URL = re.compile(r"[a-z+]+://|[\w.-]+@[\w.-]+:")


class Origin(Struct, forbid_unknown_fields=True, omit_defaults=True):
    git: str | None = None
    pypi: Package | None = None
    npm: Package | None = None
    path: str | None = None  # relative to the target file
    history: str | None = None  # a folder with one folder of changed files for each tag
    requires: list[str] = []  # Python packages that the tracker needs

    def __post_init__(self) -> None:
        if sum(bool(getattr(self, kind)) for kind in _KINDS) != 1:
            raise ValueError("names no origin, or several. Give one of git, pypi, npm and path")


def open_source(origin: Origin, folder: Path, override: str | None, spec: str | None) -> Source:
    """A local folder is audited as it stands, unless a version asks for its git history."""
    stands_for = "pypi" if origin.pypi else "npm" if origin.npm else ""
    prepare = partial(tree.prepare, requires=origin.requires, stands_for=stands_for)
    if not (place := override or origin.git or origin.path):
        if origin.history:
            return GitSource(str(_repository(folder / origin.history)), prepare, "built in")
        if origin.npm:
            from harness.sources.npm import Npm

            return Npm(origin.npm)
        from harness.sources.pypi import PyPI

        return PyPI(origin.pypi or "", origin.requires)
    if _URL.match(place):
        return GitSource(place, prepare)
    path = ((Path() if override else folder) / Path(place).expanduser()).resolve()
    repository = git_folder(path)
    as_it_stands = spec == "worktree" or (spec is None and bool(override or origin.path))
    if repository and (repository == path or not as_it_stands):
        return GitSource(str(path), prepare)
    if path.is_dir():
        return tree.WorkingTree(path, prepare)
    if (gone := GitSource(str(path), prepare)).is_cached:
        return gone
    raise BadInputError(f"the source {place} is not a folder or a URL. Check the path.")


def _repository(history: Path) -> Path:
    """A real repository, whose commits have the same ids on every machine."""
    files = {str(f.relative_to(history)): f.read_bytes() for f in sorted(history.glob("*/*.py"))}

    def build(folder: Path) -> None:
        who = {"NAME": "tokenaudit", "EMAIL": "", "DATE": "2026-08-20T00:00:00Z"}
        env = {f"GIT_{role}_{k}": v for role in ("AUTHOR", "COMMITTER") for k, v in who.items()}
        run = partial(git, "-C", folder, env=env | WITHOUT_USER_CONFIG)
        run("init", "--quiet", "--template=", "--initial-branch=main")
        for version in sorted(path for path in history.iterdir() if path.is_dir()):
            for file in version.glob("*.py"):
                shutil.copyfile(file, folder / file.name)
            run("add", "--force", ".")
            run("commit", "--quiet", "--message", version.name)
            run("tag", version.name)

    return store.ensure(store.place("installs", history.parent.name, files), build)

"""Commits from a git repository, through a mirror in the cache."""

import os
import re
import shutil
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from subprocess import TimeoutExpired
from typing import Any

import msgspec

from harness.base.errors import BadInputError, NotMeasuredError, suggest
from harness.base.files import write_whole
from harness.sources import store
from harness.sources.source import (
    Install,
    Revision,
    Source,
    UnreachableError,
    as_release,
    in_order,
)
from harness.sources.tools import INSTALL_SECONDS, ToolError, compile_bytecode

_ANSWER_SECONDS = 12
_HEAD = "refs/origin/HEAD"
# These name the user's own repository when we are called from a hook.
_REPOSITORY_VARIABLES = re.compile(r"GIT_(?!SSH|SSL|ASKPASS|CONFIG|EXEC_PATH|PROXY|ALLOW|HTTP)")
WITHOUT_USER_CONFIG = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


def git(
    *arguments: str | Path, env: dict[str, str] | None = None, seconds: int = INSTALL_SECONDS
) -> str:
    if not shutil.which("git"):
        raise NotMeasuredError("git was not found. Install it.")
    from git import Git

    cleared = [f"-u{name}" for name in os.environ if _REPOSITORY_VARIABLES.match(name)]
    settings = ["GIT_TERMINAL_PROMPT=0", *(f"{k}={v}" for k, v in (env or {}).items())]
    no_upkeep = ["-c", "gc.auto=0", "-c", "maintenance.auto=false"]  # it would outlive the run
    command = ["env", *cleared, *settings, "git", *no_upkeep, *map(str, arguments)]
    # GitPython's own time limit needs `ps`, which small images lack.
    started: Any = Git("/").execute(command, as_process=True, start_new_session=True)
    try:
        output, errors = started.proc.communicate(timeout=seconds)
    except TimeoutExpired:
        raise ToolError(f"no answer in {seconds} s") from None
    finally:
        if started.proc.poll() is None:
            os.killpg(started.proc.pid, signal.SIGKILL)
    if started.proc.returncode:
        raise ToolError(errors.decode(errors="replace").strip().partition("\n")[0])
    return os.fsdecode(output).strip()


class _Refs(msgspec.Struct):
    stamp: str  # of the origin's refs when they were fetched
    commits: dict[str, str]


class GitSource(Source):
    def __init__(self, url: str, prepare: Callable[[Path, str], Install], origin: str = "") -> None:
        self._url, self._prepare = url, prepare
        self._is_local = Path(url).is_dir()
        public = re.sub(r"(?<=://)[^/]*@", "", url)
        self.origin = origin or ("a local repository" if url.startswith(("/", "file:")) else public)
        self._mirror = store.place("mirrors", public.rpartition("/")[2], url)
        self._at_mirror = f"--git-dir={self._mirror}"

    @property
    def is_cached(self) -> bool:
        return self._mirror.exists()

    def versions(self) -> list[Revision]:
        tags = in_order(Revision(t, commit, as_release(t)) for t, commit in self._tags.items())
        return tags or (self._commits(_HEAD) if _HEAD in self._refs else [])

    def resolve(self, version: str) -> Revision:
        for tag in (version, f"v{version}"):
            if tag in self._tags:
                commit = self._tags[tag]
                return (
                    Revision(tag, commit, as_release(tag))
                    if as_release(tag)
                    else self._at(commit, tag)
                )
        if commit := self._refs.get(_HEAD if version == "HEAD" else f"refs/heads/{version}", ""):
            return self._at(commit, version)
        if re.fullmatch(r"[0-9a-f]{4,64}", version):
            with suppress(ToolError):
                return self._at(
                    git(self._at_mirror, "rev-parse", "--verify", f"{version}^{{commit}}")
                )
        if self.offline:
            raise self._unreachable()
        names = [ref.split("/", 2)[2] for ref in self._refs]
        hint = suggest(version, [*names, "latest", "all"])
        raise BadInputError(f"{self.origin} has no tag, branch or commit {version}. {hint}")

    def between(self, old: Revision, new: Revision) -> list[Revision]:
        if self._git("rev-list", "--max-count=1", f"{new.id}..{old.id}"):
            if old.release and new.release and old.release < new.release:
                return super().between(old, new)  # releases from separate branches
            raise BadInputError(f"{old.version} does not precede {new.version}. Write OLD..NEW.")
        inner = self._commits("--ancestry-path", f"{old.id}..{new.id}")[:-1]
        return list(dict.fromkeys([old, *inner, new]))

    def merged_by(self, revision: Revision) -> list[Revision]:
        parents = self._git("rev-parse", f"{revision.id}^@").split()
        if len(parents) != 2 or not (branch := self._commits(f"{parents[0]}..{parents[1]}")):
            return []
        return [*map(self._at, self._git("rev-parse", f"{branch[0].id}^@").split()[:1]), *branch]

    def install(self, revision: Revision) -> Install:
        def check_out(folder: Path) -> None:
            # Without the user's filters and line-ending rules, the files are as committed.
            env = WITHOUT_USER_CONFIG | {"GIT_INDEX_FILE": str(folder / "index")}
            (tree := folder / "tree").mkdir()
            self._git(f"--work-tree={tree}", "read-tree", "--reset", "-u", revision.id, env=env)
            compile_bytecode(tree)

        folder = store.ensure(store.place("installs", revision.id[:12], revision.id), check_out)
        return self._prepare(folder / "tree", revision.id)

    @cached_property
    def _tags(self) -> dict[str, str]:
        return {ref[10:]: commit for ref, commit in self._refs.items() if ref[:10] == "refs/tags/"}

    @cached_property
    def _refs(self) -> dict[str, str]:
        """Fetches whenever the origin's refs differ from last time, so a moved tag is noticed."""
        saved_at = self._mirror / "refs.json"
        try:
            saved = msgspec.json.decode(saved_at.read_bytes(), type=_Refs)
        except (OSError, msgspec.DecodeError):
            saved = None
        try:
            stamp = self._stamp()
            if not saved or saved.stamp != stamp:
                with store.lock(self._mirror):
                    saved = _Refs(stamp, self._fetch())
                    write_whole(saved_at, msgspec.json.encode(saved))
        except ToolError as error:
            if not saved:
                raise self._unreachable(str(error)) from None
            self.offline = True
        store.mark_used(self._mirror)
        return saved.commits

    def _stamp(self) -> str:
        folder = git_folder(Path(self._url)) if self._is_local else None
        if folder and folder.is_dir() and not (folder / "reftable").exists():
            # Reading the refs spares a warm run the tenth of a second that GitPython takes to load.
            files = [folder / "HEAD", folder / "packed-refs", *sorted(folder.glob("refs/**/*"))]
            listing = repr([(str(file), file.read_bytes()) for file in files if file.is_file()])
        else:
            listing = git("ls-remote", "--", self._url, seconds=_ANSWER_SECONDS)
        return sha256(listing.encode()).hexdigest()

    def _fetch(self, afresh: bool = False) -> dict[str, str]:
        has_head = git("ls-remote", "--", self._url, "HEAD", seconds=_ANSWER_SECONDS)
        wanted = ["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"]
        wanted += [f"+HEAD:{_HEAD}"] * bool(has_head)

        def update(afresh: bool) -> None:
            if afresh:
                shutil.rmtree(self._mirror, ignore_errors=True)
            git("init", "--quiet", "--bare", "--template=", self._mirror)
            git(
                self._at_mirror,
                "fetch",
                "--quiet",
                "--prune",
                "--update-shallow",
                "--",
                self._url,
                *wanted,
            )

        try:
            update(afresh)
        except ToolError:  # the origin has just answered, so the mirror is damaged or left locked
            update(afresh=True)
        listed = git(
            self._at_mirror, "for-each-ref", "--format=%(refname) %(objectname) %(*objectname)"
        )
        return {line.split()[0]: line.split()[-1] for line in listed.splitlines()}

    def _commits(self, *selection: str) -> list[Revision]:
        listed = self._git("rev-list", "--first-parent", "--reverse", *selection)
        return [self._at(commit) for commit in listed.split()]

    def _at(self, commit: str, name: str | None = None) -> Revision:
        own = in_order(Revision(t, c, as_release(t)) for t, c in self._tags.items() if c == commit)
        if own:
            return Revision(name or own[-1].version, commit, own[-1].release)
        earlier = self._git("tag", "--merged", commit).split() if self._tags else []
        release = max(filter(None, map(as_release, earlier)), default=None)
        return Revision(name or commit[:7], commit, release)

    def _git(self, *arguments: str, env: dict[str, str] | None = None) -> str:
        """For calls that can fail only where the mirror is damaged."""
        try:
            return git(self._at_mirror, *arguments, env=env)
        except ToolError:
            with store.lock(self._mirror):
                self._fetch(afresh=True)
            return git(self._at_mirror, *arguments, env=env)

    def _unreachable(self, said: str = "") -> UnreachableError:
        cause = re.sub(r"^.*(?:fatal|error): (unable to access '.*?': )?", "", said)
        cause = cause.replace(self._url, self.origin).rstrip(".")
        return UnreachableError(
            f"cannot reach {self.origin}{f' ({cause})' * bool(cause)}. "
            "Name a mirror or a clone: SOURCE=path-or-url with make, or --source."
        )


def git_folder(path: Path) -> Path | None:
    if (path / ".git").exists():
        return path / ".git"
    return path if (path / "HEAD").is_file() and (path / "objects").is_dir() else None

"""From a target and a version to a tracker that is ready to run."""

import shlex
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from harness.base.errors import BadInputError
from harness.sandbox.job import Mechanism
from harness.sources import tools, tree
from harness.sources.origins import open_source
from harness.sources.source import Install, Revision, Source
from harness.tracker import target as targets
from harness.tracker.runner import Tracker
from harness.tracker.target import Target


@dataclass(frozen=True)
class Subject:
    """What the user asked to audit."""

    target: Target
    source: Source
    spec: str | None
    is_elsewhere: bool = False  # --source replaced its origin
    command: str | None = None

    def load(
        self, revision: Revision, mechanism: Mechanism, secrets: Sequence[Path] = ()
    ) -> Tracker:
        definition = self.target.at(revision.release)
        install = self.source.install(revision)
        commands = [*definition.setup, *(p.command for p in definition.probes.values() if p)]
        if self.command:
            install, commands = _as_in_the_shell(install, self.command), []
        for program in {shlex.split(command)[0] for command in commands if command}:
            install = tree.with_program(install, install.programs.get(program, [program])[0])
        if "python" not in install.programs and definition.adapter:
            raise BadInputError(f"{self.target.path}: adapter: it needs Python code. Use commands.")
        return Tracker(self.target, definition, install, mechanism, secrets)


def subject(text: str, source: str | None = None, relative_to: Path = Path()) -> Subject:
    name, spec = targets.split(text, relative_to)
    target = targets.load(name, relative_to)
    origin = open_source(target.base.source, target.path.parent, source, spec)
    return Subject(target, origin, spec, bool(source))


def subjects(
    texts: Sequence[str], command: str | None, source: str | None, relative_to: Path = Path()
) -> list[Subject]:
    if bool(texts) == bool(command):
        raise BadInputError("name a TARGET, such as example@all, or else give --command.")
    if not command:
        return [subject(text, source, relative_to) for text in texts]
    try:
        shlex.split(command)[0]
    except (ValueError, IndexError):
        raise BadInputError("--command is empty or has an open quote. Correct it.") from None
    target = targets.for_command(command)
    origin = open_source(target.base.source, Path(), source, None)
    return [Subject(target, origin, None, bool(source), command)]


def _as_in_the_shell(install: Install, command: str) -> Install:
    """The programs and files that the command names are those that the user's shell would find."""
    words = shlex.split(command)
    for word in words:
        path = install.root / word
        is_python = path.name.rstrip("0123456789.") == "python"
        if is_python and (found := shutil.which(str(path) if "/" in word else word)):
            python = tools.python_named(found)
            runtime = tree.running_on(python, install.root, install.revision)
            install = replace(runtime, readable=[*runtime.readable, *install.readable])
        elif word == words[0] or word == "node":
            install = tree.with_program(install, word)
        if word.startswith(("/", "../")) and len(word) < 4096 and path.is_file():
            install = replace(install, readable=[*install.readable, path.resolve()])
    return install

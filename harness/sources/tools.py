"""Running our own helpers (pip, uv, npm), and finding the Python and Node that trackers use."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from harness.base.errors import NotMeasuredError

INSTALL_SECONDS = 900
_ASK_PYTHON = (
    "import sys; print(sys.executable, sys.base_prefix, sys.version.split()[0], sep='\\n')"
)


class ToolError(NotMeasuredError):
    """Its message is what the tool said."""


def run(*argv: str | Path, env: Mapping[str, str] = {}, seconds: int = INSTALL_SECONDS) -> str:
    try:
        done = subprocess.run(
            argv,
            cwd="/",  # so that no file in the user's current folder changes what is installed
            env={**os.environ, **env},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=seconds,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise ToolError(f"{Path(argv[0]).name} timed out after {seconds} s") from None
    if done.returncode:
        raise ToolError(" ".join((done.stderr or done.stdout).split()))
    return done.stdout


@dataclass(frozen=True)
class Runtime:
    executable: Path
    name: str  # with its version
    readable: tuple[Path, ...]


def python() -> Runtime:
    """TOKENAUDIT_PYTHON, or else the one under our own environment, without our packages."""
    if chosen := os.environ.get("TOKENAUDIT_PYTHON"):
        return python_named(chosen)
    executable = Path(sys.executable).resolve()
    return _python(executable, Path(sys.base_prefix), sys.version.split()[0])


@cache
def python_named(name: str) -> Runtime:
    """Asks the interpreter where it is: a shim would pick another one once the home is hidden."""
    program = _find(name, "Python", "TOKENAUDIT_PYTHON")
    said = subprocess.run([program, "-I", "-S", "-c", _ASK_PYTHON], capture_output=True, text=True)
    if said.stdout.count("\n") != 3:
        raise NotMeasuredError(f"{name} does not run as Python 3. Set TOKENAUDIT_PYTHON to one.")
    executable, base, version = said.stdout.splitlines()
    return _python(Path(executable), Path(base), version)


def node() -> Runtime:
    return _node(os.environ.get("TOKENAUDIT_NODE") or "node")


@cache
def _node(name: str) -> Runtime:
    question = "process.execPath + '\\n' + process.versions.node"
    executable, version = run(_find(name, "Node", "TOKENAUDIT_NODE"), "-p", question).splitlines()
    return Runtime(Path(executable), f"Node {version}", _parts(Path(executable).parent.parent))


def compile_bytecode(folder: Path) -> None:
    """A tracker cannot write its own, and would compile itself on every run. -S skips .pth code."""
    compiler = (python().executable, "-I", "-S", "-m", "compileall", "-qq", "-j0")
    with suppress(ToolError):  # a file that does not compile may never be imported
        run(*compiler, "-e", folder, folder)


def _python(executable: Path, base: Path, version: str) -> Runtime:
    prefixes = dict.fromkeys((executable.parent.parent, base, base.resolve()))
    readable = [part for prefix in prefixes for part in _parts(prefix)]
    return Runtime(executable, f"Python {version}", (executable, *readable))


def _parts(prefix: Path) -> tuple[Path, ...]:
    """Not the whole prefix, which can be ~/.local or the home itself."""
    return tuple(prefix / part for part in ("bin", "lib", "lib64", "pyvenv.cfg"))


def _find(name: str, what: str, setting: str) -> Path:
    if not (found := shutil.which(name)):
        raise NotMeasuredError(
            f"{name} was not found. Install {what}, or set {setting} to its path."
        )
    return Path(found).absolute()

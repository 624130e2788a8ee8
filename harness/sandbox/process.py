"""Starting a confined job, talking to it, and holding it to its limits."""

import marshal
import os
import re
import selectors
import signal
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Self

from harness.base.errors import BadInputError, NotMeasuredError, suggest
from harness.base.locations import PACKAGE, refuse_if_holds_home
from harness.sandbox.job import Job, Limit, Mechanism, Outcome

SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"
_SYSTEM = (
    *("/usr", "/bin", "/lib", "/lib64", "/nix/store"),
    *("/etc/alternatives", "/etc/ld.so.cache", "/etc/ssl/openssl.cnf"),
    *("/dev/null", "/dev/zero", "/dev/urandom", "/dev/random"),
)
_OUT_OF_MEMORY = re.compile(rb"MemoryError|out of memory|allocation.*failed|Cannot allocate", re.I)
_OUT_OF_DISK = re.compile(rb"No space left|File too large|disk is full|ENOSPC")
_running: set["Process"] = set()
_lock = threading.Lock()


@cache
def _launcher() -> socket.socket:
    ours, theirs = socket.socketpair()
    code = "import sys; sys.path += sys.argv[1:]; import harness.sandbox.launcher as l; l.serve()"
    with theirs:
        os.posix_spawn(
            sys.executable,
            [sys.executable, "-I", "-S", "-c", code, str(PACKAGE.parent)],
            {k: v for k, v in os.environ.items() if k == "LD_LIBRARY_PATH"},
            file_actions=[
                (os.POSIX_SPAWN_DUP2, theirs.fileno(), 0),
                (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
                (os.POSIX_SPAWN_DUP2, 1, 2),
            ],
            setpgroup=0,  # Ctrl-C reaches the harness alone, which then ends each job
        )
    return ours


class Process:
    """A running job. Leaving the `with` block ends it and all that it started."""

    def __init__(self, job: Job, mechanism: Mechanism) -> None:
        plan = _plan(job, mechanism)
        self._job = job
        self._limit: Limit | None = None
        self._stopped = False
        self._lifeline, theirs = socket.socketpair()
        (stdin, self._stdin), (stdout, out), (stderr, err) = os.pipe(), os.pipe(), os.pipe()
        self._stdout, self._stderr, self._report = bytearray(), bytearray(), bytearray()
        self._readers = (stdout, stderr)
        self._selector = selectors.PollSelector()
        self._selector.register(stdout, selectors.EVENT_READ, self._stdout)
        self._selector.register(stderr, selectors.EVENT_READ, self._stderr)
        self._selector.register(self._lifeline, selectors.EVENT_READ, self._report)
        os.set_blocking(self._stdin, False)
        with _lock, theirs:
            socket.send_fds(_launcher(), [b"+"], [stdin, out, err, theirs.fileno()])
            self._lifeline.sendall(plan)
            _running.add(self)
        for descriptor in (stdin, out, err):
            os.close(descriptor)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._kill()
        while self._lifeline.recv(4096):  # the keeper closes it once the whole tree is gone
            pass
        with _lock:
            _running.discard(self)
        self._lifeline.close()
        self._close_stdin()
        for descriptor in self._readers:
            os.close(descriptor)

    def exchange(self, line: bytes) -> bytes | None:
        """Sends a line and returns the next line of output, or None if none will come."""
        self._pump(line + b"\n", until=lambda: b"\n" in self._stdout)
        answer, newline, rest = self._stdout.partition(b"\n")
        if not newline or self._limit:
            return None
        self._stdout[:] = rest
        return bytes(answer)

    def finish(self, stdin: bytes = b"") -> Outcome:
        self._pump(stdin, until=None)
        if self._stopped:
            raise KeyboardInterrupt
        kind, _, detail = self._report.decode().partition("\n")[0].partition(" ")
        if kind == "failed":
            raise NotMeasuredError(f"could not start {Path(self._job.argv[0]).name}: {detail}")
        status = int(detail) if kind == "status" else -signal.SIGKILL
        last_words = self._stderr[-8000:] if status else b""
        if not self._limit:
            if status == -signal.SIGXFSZ or _OUT_OF_DISK.search(last_words):
                self._limit = "disk"
            elif status == -signal.SIGKILL or _OUT_OF_MEMORY.search(last_words):
                self._limit = "memory"
        return Outcome(status, bytes(self._stdout), bytes(self._stderr), self._limit)

    def _pump(self, data: bytes, until: Callable[[], bool] | None) -> None:
        deadline = time.monotonic() + self._job.seconds
        while self._selector.get_map() and not self._limit and not (until and until()):
            try:
                data = data[os.write(self._stdin, data) :] if data else data
            except BlockingIOError:
                pass
            except BrokenPipeError:
                data = b""
            if not data and not until:
                self._close_stdin()
            for key, _ in self._selector.select(0.01 if data else deadline - time.monotonic()):
                if chunk := os.read(key.fd, 1 << 16):
                    key.data.extend(chunk)
                else:
                    self._selector.unregister(key.fd)
            if len(self._stdout) + len(self._stderr) > self._job.output_bytes:
                self._limit = "output"
            elif time.monotonic() >= deadline:
                self._limit = "time"

    def _close_stdin(self) -> None:
        if self._stdin >= 0:
            os.close(self._stdin)
            self._stdin = -1

    def _kill(self) -> None:
        with suppress(OSError):
            self._lifeline.shutdown(socket.SHUT_WR)


def run(job: Job, mechanism: Mechanism, stdin: bytes = b"") -> Outcome:
    with Process(job, mechanism) as process:
        return process.finish(stdin)


def stop_all() -> None:
    """Ends every running job. The threads that wait on them see KeyboardInterrupt."""
    with _lock:
        for process in _running:
            process._stopped = True
            process._kill()


def choose(no_sandbox: bool = False) -> Mechanism:
    """The strongest confinement that works here."""
    if no_sandbox:
        return "none"
    known: tuple[Mechanism, ...] = ("namespaces", "landlock")
    forced = os.environ.get("TOKENAUDIT_SANDBOX")
    if forced and forced not in known:
        raise BadInputError(f"TOKENAUDIT_SANDBOX: {forced} is unknown. {suggest(forced, known)}")
    failures = []
    for mechanism in (m for m in known if forced in (m, None, "") and sys.platform == "linux"):
        with tempfile.TemporaryDirectory() as home:
            try:
                run(Job(["true"], Path(home), Path(home)), mechanism)
                return mechanism
            except NotMeasuredError as error:
                failures.append(f"{mechanism}: {str(error).partition(': ')[2]}")
    raise NotMeasuredError(
        f"a tracker cannot be confined here ({'; '.join(failures) or 'Linux is needed'}). "
        "To run code that you trust without confinement, pass --no-sandbox."
    )


def _plan(job: Job, mechanism: Mechanism) -> bytes:
    for folder in job.readable:
        refuse_if_holds_home(folder)
    (job.home / ".tmp").mkdir(exist_ok=True)
    clean = {
        "HOME": str(job.home),
        "TMPDIR": str(job.home / ".tmp"),
        "PATH": SYSTEM_PATH,
        "USER": "tracker",
        "LANG": "C.UTF-8",
        "TZ": "UTC",
        "NO_COLOR": "1",
        "PYTHONDONTWRITEBYTECODE": "1",
    }
    return marshal.dumps(
        {
            "mechanism": mechanism,
            "argv": list(job.argv),
            "env": clean | dict(job.env),
            "home": str(job.home),
            "cwd": str(job.cwd),
            "readable": [*_SYSTEM, *map(str, job.readable)],
            "hidden": [str(path) for path in job.hidden],
            "memory_bytes": job.memory_bytes,
            "loopback": job.loopback,
        }
    )

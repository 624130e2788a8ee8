"""A small single-threaded process that forks a keeper for each job.

The harness has threads and a large heap, so it cannot safely or cheaply fork confinement code
itself. A keeper holds one end of a socket. When the other end closes, for whatever reason, it
kills the job's whole tree; when the job ends, it writes a status line there.
"""

import marshal
import os
import resource
import select
import signal
import socket
import sys
from types import SimpleNamespace

from harness.sandbox import kernel, landlock, namespaces

_MAX_FILE_BYTES = 4 << 30
_LINUX = sys.platform == "linux"


def serve() -> None:
    requests = socket.socket(fileno=0)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while descriptors := socket.recv_fds(requests, 1, 4)[1]:
        if os.fork() == 0:
            requests.detach()
            *streams, lifeline = descriptors
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
                os.close(stream)
            try:
                _keep(lifeline)
            except OSError as error:
                _report(lifeline, f"failed {error}")
            finally:
                os._exit(0)
        for descriptor in descriptors:
            os.close(descriptor)


def _report(lifeline: int, line: str) -> None:
    os.write(lifeline, line.encode(errors="replace") + b"\n")


def _keep(lifeline: int) -> None:
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.set_inheritable(lifeline, False)
    with open(lifeline, "rb", closefd=False) as incoming:
        plan = SimpleNamespace(**marshal.load(incoming))
    if plan.mechanism == "namespaces":
        namespaces.enter()
    elif _LINUX:
        kernel.call("prctl", kernel.PR_SET_CHILD_SUBREAPER, 1)
    ended, alive = os.pipe()
    if (leader := os.fork()) == 0:
        _report(lifeline, f"status {_lead(plan)}")
        return
    os.close(alive)
    select.select([lifeline, ended], [], [])
    os.kill(leader, signal.SIGKILL)  # as process 1 of a PID namespace, it takes the rest along
    if plan.mechanism == "namespaces":
        os.wait()
    else:
        _kill_descendants(leader)
    socket.socket(fileno=lifeline).shutdown(socket.SHUT_WR)


def _lead(plan: SimpleNamespace) -> int:
    """Confines this process, runs the program under it, and returns the program's status."""
    os.setsid()
    if _LINUX:
        kernel.call("prctl", kernel.PR_SET_PDEATHSIG, signal.SIGKILL)
    if plan.mechanism == "namespaces":
        namespaces.confine(plan.home, plan.readable, plan.hidden, plan.loopback)
    elif plan.mechanism == "landlock":
        landlock.confine(plan.home, plan.readable, plan.hidden)
    limits = {resource.RLIMIT_FSIZE: _MAX_FILE_BYTES, resource.RLIMIT_CORE: 0}
    if _LINUX:
        limits[resource.RLIMIT_DATA] = plan.memory_bytes  # Node fails under RLIMIT_AS
    for kind, wanted in limits.items():
        ceiling = resource.getrlimit(kind)[1]
        value = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(kind, (value, value))
    os.chdir(plan.cwd)
    os.environ["PATH"] = plan.env["PATH"]
    program = os.posix_spawnp(
        plan.argv[0], plan.argv, plan.env, setsigdef=(signal.SIGPIPE, signal.SIGXFSZ)
    )
    while (child := os.wait())[0] != program:
        pass
    return os.waitstatus_to_exitcode(child[1])


def _kill_descendants(leader: int) -> None:
    """Orphans, detached ones too, become this process's children, so repeat until none is left."""
    try:
        while True:
            os.wait()
            if not _LINUX:
                os.killpg(leader, signal.SIGKILL)
            with open(f"/proc/self/task/{os.getpid()}/children") as children:
                for child in children.read().split():
                    os.kill(int(child), signal.SIGKILL)
    except (ChildProcessError, ProcessLookupError, FileNotFoundError):
        pass

"""The first choice: private user, mount, PID and network namespaces, and a minimal root."""

import fcntl
import os
import socket
import struct

from harness.sandbox.kernel import call, restrict_calls

_NEW_MOUNT_UTS_IPC_USER_PID_NET = 0x7C020000
_READ_ONLY, _NO_SETUID, _NO_DEVICES, _NO_EXEC = 1, 2, 4, 8
_BIND, _RECURSIVE, _PRIVATE = 0x1000, 0x4000, 0x40000
_AT_FDCWD, _AT_RECURSIVE, _DETACH = -100, 0x8000, 2
_SET_INTERFACE_FLAGS = 0x8914
_ORDINARY_ID = 1000  # not root, so that starting a program drops every capability
_OLD_ROOT = "/.outside"


def enter() -> None:
    """The caller's next child is process 1 of the new namespaces."""
    maps = {
        "setgroups": "deny",
        "uid_map": f"{_ORDINARY_ID} {os.geteuid()} 1",
        "gid_map": f"{_ORDINARY_ID} {os.getegid()} 1",
    }
    call("unshare", _NEW_MOUNT_UTS_IPC_USER_PID_NET)
    for name, content in maps.items():
        with open(f"/proc/self/{name}", "w") as file:
            file.write(content)


def confine(home: str, readable: list[str], hidden: list[str], loopback: bool) -> None:
    sources = {path: os.path.realpath(path) for path in (*readable, home) if os.path.exists(path)}
    call("mount", None, "/", None, _RECURSIVE | _PRIVATE, None)
    _empty_folder("/tmp")
    os.mkdir("/tmp" + _OLD_ROOT)
    call("pivot_root", "/tmp", "/tmp" + _OLD_ROOT)
    os.chdir("/")
    _empty_folder("/tmp")
    _empty_folder("/dev/shm")
    for path in sorted(sources):
        _bind(_OLD_ROOT + sources[path], path, writable=path == home)
    for path in filter(os.path.exists, hidden):
        if os.path.isdir(path):
            _empty_folder(path, _READ_ONLY)
        else:
            _bind("/dev/null", path, writable=False)
    os.mkdir("/proc")
    call("mount", "proc", "/proc", "proc", _READ_ONLY | _NO_SETUID | _NO_DEVICES | _NO_EXEC, None)
    for name, link in {"fd": "", "stdin": "/0", "stdout": "/1", "stderr": "/2"}.items():
        os.symlink(f"/proc/self/fd{link}", f"/dev/{name}")
    call("umount2", _OLD_ROOT, _DETACH)
    _make_read_only("/", 0)
    if loopback:
        with socket.socket() as any_socket:
            fcntl.ioctl(any_socket, _SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", 1))
    restrict_calls({})


def _empty_folder(path: str, flags: int = 0) -> None:
    os.makedirs(path, exist_ok=True)
    call("mount", "tmpfs", path, "tmpfs", flags | _NO_SETUID | _NO_DEVICES, "size=256m")


def _bind(source: str, path: str, writable: bool) -> None:
    if os.path.isdir(source):
        os.makedirs(path, exist_ok=True)
    elif not os.path.exists(path):
        os.makedirs(os.path.dirname(path), exist_ok=True)
        os.close(os.open(path, os.O_CREAT))
    call("mount", source, path, None, _BIND | _RECURSIVE, None)
    if not writable:
        _make_read_only(path, _AT_RECURSIVE)


def _make_read_only(path: str, flags: int) -> None:
    change = struct.pack("4Q", _READ_ONLY | _NO_SETUID, 0, 0, 0)
    call("mount_setattr", _AT_FDCWD, path, flags, change, len(change))

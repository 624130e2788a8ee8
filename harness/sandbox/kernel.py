"""The Linux calls that the standard library lacks."""

import ctypes
import os
import struct

PR_SET_PDEATHSIG = 1
PR_SET_CHILD_SUBREAPER = 36
_PR_SET_SECCOMP = 22
_PR_SET_NO_NEW_PRIVS = 38

# name: (x86_64, aarch64). None where the architecture has no such call.
_NUMBERS: dict[str, tuple[int | None, int | None]] = {
    "socket": (41, 198),
    "socketpair": (53, 199),
    "kill": (62, 129),
    "truncate": (76, 45),
    "chmod": (90, None),
    "fchmod": (91, 52),
    "chown": (92, None),
    "fchown": (93, 55),
    "lchown": (94, None),
    "capset": (126, 91),
    "rt_sigqueueinfo": (129, 138),
    "utime": (132, None),
    "pivot_root": (155, 41),
    "setxattr": (188, 5),
    "lsetxattr": (189, 6),
    "fsetxattr": (190, 7),
    "removexattr": (197, 14),
    "lremovexattr": (198, 15),
    "fremovexattr": (199, 16),
    "tkill": (200, 130),
    "tgkill": (234, 131),
    "utimes": (235, None),
    "add_key": (248, 217),
    "request_key": (249, 218),
    "keyctl": (250, 219),
    "fchownat": (260, 54),
    "futimesat": (261, None),
    "fchmodat": (268, 53),
    "utimensat": (280, 88),
    "pidfd_send_signal": (424, 424),
    "io_uring_setup": (425, 425),
    "mount_setattr": (442, 442),
    "landlock_create_ruleset": (444, 444),
    "landlock_add_rule": (445, 445),
    "landlock_restrict_self": (446, 446),
    "fchmodat2": (452, 452),
    "setxattrat": (463, 463),
    "removexattrat": (466, 466),
}
_ARCHITECTURES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}
_libc = ctypes.CDLL(None, use_errno=True)


def call(name: str, *arguments: int | str | bytes | None) -> int:
    """Calls the kernel by number, or else the C library by name. Failure raises OSError."""
    values = [
        ctypes.c_long(a) if isinstance(a, int) else os.fsencode(a) if isinstance(a, str) else a
        for a in arguments
    ]
    result: int = (
        _libc.syscall(_number(name), *values) if name in _NUMBERS else _libc[name](*values)
    )
    if result < 0:
        code = ctypes.get_errno()
        raise OSError(code, f"{name}: {os.strerror(code)}")
    return result


def _architecture() -> tuple[int, int]:
    if (machine := os.uname().machine) not in _ARCHITECTURES:
        raise OSError(f"no confinement is known for {machine}")
    return _ARCHITECTURES[machine]


def _number(name: str) -> int | None:
    return _NUMBERS[name][_architecture()[0]]


def restrict_calls(answers: dict[str, int]) -> None:
    """From here on each named call does nothing and returns its errno (0 feigns success).

    The user's keyrings, io_uring (which bypasses this filter), and Unix sockets and datagram pairs
    (which reach any path, even on a read-only mount) are always closed. No program can gain
    privileges.
    """
    load, equal, at_least, has_bits, answer = 0x20, 0x15, 0x35, 0x45, 0x06
    allow, fail, no_such_call, denied, x32_calls = 0x7FFF0000, 0x50000, 38, 13, 0x40000000
    unix = 1
    datagram = 2  # this bit is set in SOCK_DGRAM and SOCK_RAW, and in no stream type
    always = dict.fromkeys(("add_key", "request_key", "keyctl", "io_uring_setup"), no_such_call)
    program = [
        (load, 0, 0, 4),  # the architecture
        (equal, 1, 0, _architecture()[1]),
        (answer, 0, 0, fail | no_such_call),
        (load, 0, 0, 0),  # the call's number
        (at_least, 0, 1, x32_calls),
        (answer, 0, 0, fail | no_such_call),
    ]
    for name, code in (always | answers).items():
        if (number := _number(name)) is not None:
            program += [(equal, 0, 1, number), (answer, 0, 0, fail | code)]
    program += [
        (equal, 0, 4, _number("socket") or 0),
        (load, 0, 0, 16),  # its first argument: the family
        (equal, 0, 1, unix),
        (answer, 0, 0, fail | denied),
        (answer, 0, 0, allow),
        (equal, 0, 3, _number("socketpair") or 0),
        (load, 0, 0, 24),  # its second argument: the type
        (has_bits, 0, 1, datagram),
        (answer, 0, 0, fail | denied),
        (answer, 0, 0, allow),
    ]
    code_bytes = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *op) for op in program))
    call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    call("prctl", _PR_SET_SECCOMP, 2, struct.pack("HP", len(program), ctypes.addressof(code_bytes)))

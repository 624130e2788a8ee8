"""The fallback: Landlock for files, and a seccomp filter for what Landlock leaves open."""

import errno
import os
import struct

from harness.sandbox.kernel import call, restrict_calls

_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_FOLDER, _TRUNCATE = 1, 2, 4, 8, 1 << 14
_SCOPE_SIGNALS_AND_SOCKETS = 3
_CAPABILITY_VERSION = 0x20080522
# Landlock cannot tell the home from the rest for these. They feign success, because a tracker
# may well set the mode of its own database.
_METADATA_CALLS = (
    *("chmod", "fchmod", "fchmodat", "fchmodat2", "chown", "fchown", "lchown", "fchownat"),
    *("utime", "utimes", "futimesat", "utimensat", "setxattr", "lsetxattr", "fsetxattr"),
    *("setxattrat", "removexattr", "lremovexattr", "fremovexattr", "removexattrat"),
)
_SIGNAL_CALLS = ("kill", "tkill", "tgkill", "rt_sigqueueinfo", "pidfd_send_signal")


def confine(home: str, readable: list[str], hidden: list[str]) -> None:
    abi = call("landlock_create_ruleset", None, 0, 1)
    everything = (1 << {1: 13, 2: 14, 3: 15, 4: 15}.get(abi, 16)) - 1
    handled = struct.pack("3Q", everything, 0, _SCOPE_SIGNALS_AND_SOCKETS * (abi >= 6))
    rules = call("landlock_create_ruleset", handled, len(handled), 0)

    def allow(path: str, access: int) -> None:
        if not os.path.isdir(path):
            access &= _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
        opened = os.open(path, os.O_PATH)
        call("landlock_add_rule", rules, 1, struct.pack("=Qi", access & everything, opened), 0)
        os.close(opened)

    def allow_reading(path: str) -> None:
        # A rule covers all beneath it, so a folder that holds a hidden path is allowed piecemeal.
        if any(secret.startswith(path + "/") for secret in hidden):
            allow(path, _READ_FOLDER)
            for entry in os.scandir(path):
                if not entry.is_symlink():
                    allow_reading(entry.path)
        elif path not in hidden:
            allow(path, _EXECUTE | _READ_FILE | _READ_FOLDER)

    for path in filter(os.path.exists, [*readable, "/proc"]):
        allow_reading(os.path.realpath(path))
    allow("/dev/null", everything)
    allow(home, everything)

    refused = ["socket", *(["truncate"] if abi < 3 else []), *(_SIGNAL_CALLS if abi < 6 else [])]
    restrict_calls(dict.fromkeys(refused, errno.EACCES) | dict.fromkeys(_METADATA_CALLS, 0))
    call("landlock_restrict_self", rules, 0)
    os.close(rules)
    call("capset", struct.pack("Ii", _CAPABILITY_VERSION, 0), bytes(24))

"""A line of progress on standard error, once work has taken long enough to need one."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from harness.base.text import printable

_QUIET_SECONDS = 1
_PLAIN_SECONDS = 15


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    latest = ["starting"]
    done = threading.Event()
    is_live = sys.stderr.isatty() and not os.environ.get("NO_COLOR")

    def show() -> None:
        if done.wait(_QUIET_SECONDS):
            return
        from rich.console import Console
        from rich.text import Text

        with Console(stderr=True).status("") if is_live else nullcontext() as status:
            while not done.wait(0.1 if status else _PLAIN_SECONDS):
                if status:
                    status.update(Text(printable(latest[0])))
                else:
                    print(printable(latest[0]), file=sys.stderr, flush=True)

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    try:
        yield lambda text: latest.__setitem__(0, text)
    finally:
        done.set()
        thread.join()

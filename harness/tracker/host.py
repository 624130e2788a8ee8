"""Runs inside the sandbox, beside the tracker, and calls the adapter's functions.

Each line of input is a JSON request, and each line of output answers one. It imports nothing
of the harness.
"""

from __future__ import annotations

import json
import os
import site
import sys
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace


def serve() -> None:
    # The tracker's own reading and printing must not touch the conversation.
    requests, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    site.setquit()
    adapter, root = Path(sys.argv.pop(1)), sys.argv.pop(1)
    sys.path[0] = str(adapter.parent)
    for line in requests:
        request = json.loads(line)
        home = Path(os.environ["HOME"])
        context = SimpleNamespace(
            home=home,
            projects=home / ".claude" / "projects",
            sessions=[Path(file) for file in request["sessions"]],
            now=request["now"],
        )
        function = None
        try:
            function = getattr(import_module(adapter.stem), request["function"])
            answer = json.dumps({"value": function(context)}, default=str)
        except BaseException as error:
            answer = json.dumps(_explain(error, root if function else None, str(adapter)))
        print(answer, file=answers, flush=True)
    os._exit(0)  # without waiting for threads that the tracker started


def _explain(error: BaseException, root: str | None, adapter: str) -> dict[str, object]:
    import traceback

    frames = traceback.extract_tb(error.__traceback__)
    own = [f for f in frames if root and f.filename.startswith(root) and f.filename != adapter]
    last = (own or frames)[-1]
    is_ours = isinstance(error, (ImportError, MemoryError)) or any(
        f.name == "<module>" for f in own
    )
    return {
        "error": type(error).__name__,
        "said": f"{error} ({Path(last.filename).name}, line {last.lineno})",
        "missing": error.name if isinstance(error, ModuleNotFoundError) else None,
        "in_tracker": bool(own) and not is_ours,
    }


if __name__ == "__main__":
    serve()

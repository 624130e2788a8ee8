"""What several test modules share."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def tokenaudit(*arguments, cwd=None, **environment):
    """Runs the real command."""
    return subprocess.run(
        [sys.executable, "-m", "harness", *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **{name: str(value) for name, value in environment.items()}},
        capture_output=True,
        text=True,
        stdin=subprocess.DEVNULL,
        check=False,
    )


def verify(*arguments, **options):
    """The exit status and the results of `tokenaudit verify`, without reduction."""
    done = tokenaudit("verify", *arguments, "--no-reduce", "--json", "-", **options)
    assert done.stdout, done.stderr
    return done.returncode, json.loads(done.stdout)["results"]

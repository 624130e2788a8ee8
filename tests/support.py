"""What several test modules share."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
TRACKERS = ROOT / "tests/trackers"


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


def git(repository, *arguments):
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    command = ["git", "-C", str(repository), *identity, *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def program(*faults):
    """The source of a tracker that has these faults."""
    source = (TRACKERS / "tracker.py").read_text()
    return source.replace("sys.argv[1:]", repr(list(faults)))


def commit(repository, source, tag=None):
    if not (repository / ".git").exists():
        repository.mkdir(exist_ok=True)
        git(repository, "init", "-b", "main")
    (repository / "tracker.py").write_text(source)
    git(repository, "add", ".")
    git(repository, "commit", "--allow-empty", "-m", "A change")
    if tag:
        git(repository, "tag", "--force", tag)
    return git(repository, "rev-parse", "HEAD")


def target(folder, origin=None, command="python -S tracker.py", **fields):
    """Writes a target file, by default for the tracker.py beside it."""
    probes = {"totals": {"command": command}}
    definition = {"name": "toy", "source": origin or {"path": "."}, "probes": probes} | fields
    (folder / "target.yaml").write_text(json.dumps(definition))
    return folder / "target.yaml"


def toy(*faults):
    """The arguments that audit a tracker with these faults."""
    return "--command", " ".join(["python -S tracker.py", *faults]), "--source", TRACKERS

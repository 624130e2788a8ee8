"""Driving one release of Claude Code through the scripts, confined, with no account."""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from harness.base.errors import NotMeasuredError
from harness.base.text import without_local_paths
from harness.counting import reader, rule
from harness.counting.calls import Tokens, add_up
from harness.sandbox import process
from harness.sandbox.job import Job
from harness.scenarios.home import PROJECTS
from harness.scenarios.recipe import DEFAULT_MODEL
from harness.sources import tools
from harness.sources.npm import PLATFORM, Npm
from harness.sources.source import Install

PACKAGE = "@anthropic-ai/claude-code"
_RESUME = ("--resume", "{session}")
_FORK = (*_RESUME, "--fork-session")
# Each turn is one start of the program: its prompt, and any further arguments.
SCRIPTS: dict[str, list[tuple[str, ...]]] = {
    "blocks-fast": [("<<blocks>>",)],
    "blocks-gaps": [("<<blocks gaps>>",)],
    "blocks-late": [("<<blocks late>>",)],
    "subagent": [("<<agent>>",)],
    "resume": [("<<blocks>>",), ("<<text>>", *_RESUME)],
    "fork": [("<<blocks>>",), ("<<text>>", *_FORK)],
    "compaction": [
        ("<<blocks>>",),
        ("<<text>>", *_RESUME),
        ("/compact", *_RESUME),
        ("<<text>>", *_FORK),
    ],
    "no-request-id": [("<<blocks>>",)],
    "cut-stream": [("<<cut>>",)],
}
_ENVIRONMENT = {
    "ANTHROPIC_API_KEY": "made-up",
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    "DISABLE_AUTOUPDATER": "1",
}
_SECONDS = 180


class Served(msgspec.Struct):
    id: str
    model: str
    usage: reader.Usage


class Accounts(msgspec.Struct):
    """Trackers are judged on what is recoverable. The rest is the writer's loss."""

    served: dict[str, int]
    recoverable: dict[str, int]
    never_logged: list[str]  # ids of calls
    logged_short: list[str]  # with a placeholder in place of the final count
    unaccounted: list[str]  # logged, but not as the mock served them
    calls: list[Served]

    def difference(self) -> str:
        kinds = {
            "never logged": self.never_logged,
            "without the final count": self.logged_short,
            "logged otherwise than served": self.unaccounted,
        }
        parts = [
            f"{len(ids)} of {len(self.calls)} calls {how}" for how, ids in kinds.items() if ids
        ]
        return "; ".join(parts) or "none"


@dataclass
class Capture:
    files: dict[str, bytes]
    accounts: Accounts


def install(version: str) -> tuple[str, Install]:
    """Refuses before it downloads anything, where the program cannot have a network of its own."""
    if process.choose() != "namespaces":
        raise NotMeasuredError(
            "capture needs user namespaces, for a private loopback, and they are not in force "
            "here. Run it on a Linux machine that allows them."
        )
    source = Npm(PACKAGE)
    revision = source.select(version)[-1]
    return revision.version, source.install(revision)


def capture(claude: Install, script: str) -> Capture:
    modules = claude.root / "node_modules"
    entry, binary = modules / PACKAGE / "cli.js", modules / f"{PACKAGE}-{PLATFORM}" / "claude"
    plan = {
        "claude": [str(tools.node().executable), str(entry)] if entry.exists() else [str(binary)],
        "model": DEFAULT_MODEL,
        "turns": SCRIPTS[script],
        "request_id": script != "no-request-id",
    }
    python, here = tools.python(), Path(__file__).parent
    with TemporaryDirectory(prefix="tokenaudit-", ignore_cleanup_errors=True) as scratch:
        home = Path(scratch).resolve()
        job = Job(
            [str(python.executable), "-S", str(here / "driver.py")],
            home,
            Path("/tmp"),  # the sandbox's own, so that the transcripts name no local folder
            _ENVIRONMENT,
            [*claude.readable, *python.readable, here],
            seconds=_SECONDS,
            memory_bytes=16 << 30,  # its runtime reserves far more than it uses
            loopback=True,
        )
        outcome = process.run(job, "namespaces", json.dumps(plan).encode())
        files = {
            str(path.relative_to(home / PROJECTS)): path.read_bytes()
            for path in sorted((home / PROJECTS).rglob("*.jsonl"))
            if path.resolve() == path and path.is_file()
        }
        if outcome.status or not files:
            said = outcome.stderr.decode(errors="replace").strip()[-300:]
            why = f"passed our limit on {outcome.limit}" if outcome.limit else said
            raise NotMeasuredError(f"{script}: {without_local_paths(why or 'no transcript', home)}")
    return Capture(files, accounts(files, msgspec.json.decode(outcome.stdout, type=list[Served])))


def accounts(files: dict[str, bytes], calls: list[Served]) -> Accounts:
    entries = [
        e for f, data in files.items() for e in reader.read_lines(data.split(b"\n"), f, Counter())
    ]
    logged = {group[0].id: rule.final(group).tokens for group in rule.group(entries)}
    served = {call.id: call.usage.tokens() for call in calls}
    differing = [key for key, tokens in logged.items() if tokens != served.get(key)]
    short = [key for key in differing if key in served and _is_short(logged[key], served[key])]
    return Accounts(
        add_up(served.values()).buckets,
        add_up(logged.values()).buckets,
        [key for key in served if key not in logged],
        short,
        [key for key in differing if key not in short],
        calls,
    )


def _is_short(logged: Tokens, served: Tokens) -> bool:
    return (
        logged.output < served.output
        and msgspec.structs.replace(logged, output=served.output) == served
    )

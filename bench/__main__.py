"""The speed targets, as ratios within one run. It exits 1 if one is missed.

With AUDIT_SCRIPTS set to the usage-tracker-audit folder of lizhuojunx86/traceguard, it also times
those scripts, confined, on the same work.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from harness.base.text import columns
from harness.sandbox import process
from harness.sandbox.job import Job
from harness.scenarios import catalogue
from harness.sources import tools
from harness.tracker import loader, runner

Row = tuple[str, str, float, str, float]  # what, the figures, then value, <= or >=, and target
TOKENAUDIT = (sys.executable, "-m", "harness")


def main() -> int:
    rows = [("measure", "figures", "result", "target", "")]
    with TemporaryDirectory() as scratch:
        for what, figures, value, sign, goal in _measures(Path(scratch)):
            is_met = value <= goal if sign == "<=" else value >= goal
            rows.append(
                (what, figures, f"{value:.2f}", f"{sign} {goal:g}", "" if is_met else "MISSED")
            )
    print(columns(rows, right=[2], indent=""))
    return any(row[-1] for row in rows)


def _measures(scratch: Path) -> Iterator[Row]:
    for name, source in [("example@v1.0.0", None), *_further_target()]:
        for suite, goal in (("core", 1.25), ("full", 1.0)):
            yield _verify(name, source, suite, goal, scratch)
    scripts = Path(folder).resolve() if (folder := os.environ.get("AUDIT_SCRIPTS")) else None
    seconds, memory = _run(
        *TOKENAUDIT, "generate", "realistic", scratch / "big", "--messages", "135000"
    )
    rate = _megabytes(scratch / "big") / seconds
    yield "generate 135,000 messages: MB of memory", f"{rate:.0f} MB/s", memory, "<=", 300
    if scripts:
        (home := scratch / "theirs").mkdir()
        sizes = ("--sessions-per-project", "60", "--messages-per-session", "200")
        seconds = _confined(
            scripts, home, "cct-dedup-check/gen_corpus.py", "--home", str(home), *sizes
        )
        theirs = _megabytes(home) / seconds
        yield (
            "generate / gen_corpus.py, bytes a second",
            f"{rate:.0f} / {theirs:.0f} MB/s",
            rate / theirs,
            ">=",
            5,
        )
    for count in (10_000, 100_000):
        _run(
            *TOKENAUDIT,
            "generate",
            "realistic",
            scratch / str(count),
            "--messages",
            str(count),
            "--seed",
            "9",
        )
    os.sync()
    small, large = _alternately(
        *(_timer(*TOKENAUDIT, "profile", scratch / n) for n in ("10000", "100000")), rounds=3
    )
    yield (
        "profile 100,000 / 10,000 messages",
        f"{large:.2f} / {small:.2f} s",
        large / small,
        "<=",
        10,
    )
    if scripts:
        home, script = scratch / "100000", "clawdmeter-dedup/duplicate_usage_shape.py"
        ours, theirs = _alternately(
            _timer(*TOKENAUDIT, "profile", home),
            lambda: _confined(scripts, home, script, "--root", str(home / ".claude/projects")),
            rounds=3,
        )
        yield (
            "duplicate_usage_shape.py / profile",
            f"{theirs:.2f} / {ours:.2f} s",
            theirs / ours,
            ">=",
            5,
        )


def _further_target() -> list[tuple[str, str | None]]:
    name = os.environ.get("TARGET")
    return [(name, os.environ.get("SOURCE") or None)] if name else []


def _verify(name: str, source: str | None, suite: str, goal: float, scratch: Path) -> Row:
    """Bare: the same calls on homes that are already written, unconfined, one after another."""
    subject = loader.subject(name, source)
    tracker = subject.load(subject.source.select(subject.spec)[-1], "none")
    calls = []
    for corpus in catalogue.select(suite, [], catalogue.DEFAULT_SEED):
        (home := scratch / f"{name}-{suite}-{corpus.name}").mkdir()
        corpus.lay(home, time.time())
        calls += [_bare_call(tracker, home)] * corpus.recipe.reads

    def bare() -> float:
        began = time.perf_counter()
        for call in calls:
            call()
        return time.perf_counter() - began

    options = ("--suite", suite, "--no-reduce", *(("--source", source) if source else ()))
    ours, theirs = _alternately(_timer(*TOKENAUDIT, "verify", name, *options), bare, rounds=7)
    return (
        f"verify {name} {suite} / bare",
        f"{ours:.2f} / {theirs:.2f} s",
        ours / theirs,
        "<=",
        goal,
    )


def _bare_call(tracker: runner.Tracker, home: Path) -> Callable[[], object]:
    job, adapter = tracker.job(home, 0, 60), tracker.definition.adapter
    if not adapter:
        sys.exit("bench: TARGET must be one that has an adapter, such as clawdmeter")
    sessions = [str(path) for path in home.glob(".claude/projects/*/*.jsonl")]
    requests = "".join(
        json.dumps({"function": name.replace("-", "_"), "now": time.time(), "sessions": sessions})
        + "\n"
        for name in tracker.probes
    )
    argv = tracker.host_command()
    env = {**job.env, "HOME": str(home), "PYTHONDONTWRITEBYTECODE": "1"}
    return lambda: subprocess.run(
        argv, input=requests, text=True, env=env, capture_output=True, check=True
    )


def _alternately(*timers: Callable[[], float], rounds: int) -> list[float]:
    """Medians, after one round to warm up. Alternating keeps a noisy machine fair."""
    samples = [[timer() for timer in timers] for _ in range(rounds + 1)]
    return [median(column) for column in zip(*samples[1:], strict=True)]


def _timer(*argv: str | Path) -> Callable[[], float]:
    return lambda: _run(*argv)[0]


def _run(*argv: str | Path) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    began = time.perf_counter()
    with subprocess.Popen(argv, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if os.waitstatus_to_exitcode(status) > 1:
        sys.exit(f"bench: {' '.join(map(str, argv[3:]))} failed")
    return time.perf_counter() - began, usage.ru_maxrss / 1000


def _confined(scripts: Path, home: Path, script: str, *arguments: str) -> float:
    python, mechanism = tools.python(), process.choose()
    argv = [str(python.executable), str(scripts / script), *arguments]
    began = time.perf_counter()
    outcome = process.run(
        Job(argv, home, home, {}, [scripts, *python.readable], seconds=600), mechanism
    )
    if outcome.status:
        sys.exit(f"bench: {script} failed")
    return time.perf_counter() - began


def _megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*.jsonl")) / 1e6


sys.exit(main())

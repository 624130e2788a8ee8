"""Showing one corpus to one tracker, in a home of its own."""

import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.counting.entries import Mark
from harness.counting.reader import place
from harness.judging.observation import covers, month_start
from harness.judging.verdict import Trial
from harness.scenarios.catalogue import CONTROL
from harness.scenarios.corpus import RECENT, Corpus
from harness.scenarios.home import PROJECTS
from harness.tracker.readings import Failure
from harness.tracker.runner import Tracker


def run(tracker: Tracker, corpus: Corpus, probes: Sequence[str], seconds: float) -> Trial:
    probes = [name for name in probes if covers(tracker.probes[name], corpus)]
    has_month = any(tracker.probes[name].window == "month" for name in probes)
    while True:
        ahead = _lead_into_month() if has_month and not corpus.is_supplied else 0
        began = time.time()
        trial = _attempt(tracker, corpus, probes, seconds, ahead)
        if not has_month or month_start(began) == month_start(time.time()):
            return trial


def _attempt(
    tracker: Tracker, corpus: Corpus, probes: Sequence[str], seconds: float, ahead: float
) -> Trial:
    with TemporaryDirectory(prefix="tokenaudit-", ignore_cleanup_errors=True) as scratch:
        home = Path(scratch).resolve() / corpus.recipe.home
        (home / PROJECTS).parent.mkdir(parents=True)
        trial = Trial(corpus, home)
        with tracker.at_home(home, corpus.recipe.utc_offset, seconds) as visit:
            for _ in range(corpus.recipe.reads if probes else 0):
                try:
                    snapshot = corpus.lay(home, time.time() + ahead, trial.snapshots)
                except OSError as error:
                    if not trial.snapshots:
                        raise
                    what = f"its home could not be brought up to date: {error.strerror}"
                    trial.failures = dict.fromkeys(probes, Failure("other", what))
                    break
                trial.snapshots.append(snapshot)
                own = (file for file in snapshot.files if not place(file)[0] & Mark.AGENT_FILE)
                sessions = [home / PROJECTS / file for file in sorted(own)]
                began = time.monotonic()
                working = [name for name in probes if name not in trial.failures]
                for name, answer in visit.read(working, snapshot.now, sessions).items():
                    if isinstance(answer, Failure):
                        trial.failures[name] = answer
                    else:
                        trial.readings[name].append(answer)
                trial.seconds += time.monotonic() - began
            trial.outputs = visit.documents if corpus.name == CONTROL else {}
    return trial


def _lead_into_month() -> float:
    """In a month's first hours, how far ahead to date messages so that all lie in that month."""
    now = time.time()
    return max(0, month_start(now) + RECENT + 60 - now)

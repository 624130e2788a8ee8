"""Running the jobs of a watch list, reporting on them together, and accepting their changes."""

import shutil
from collections.abc import Callable, Iterator
from typing import get_args
from urllib.parse import quote

import msgspec

from harness.audit.auditor import Auditor
from harness.base.errors import BadInputError, Exit, NotMeasuredError
from harness.base.files import as_json, write_whole
from harness.base.text import plural, some
from harness.judging import record
from harness.judging.record import Result
from harness.nightly import baseline as baselines
from harness.nightly.baseline import Baseline, wrong_numbers
from harness.nightly.compare import Change, Kind
from harness.nightly.job import Job, Outcome
from harness.nightly.watch import DRIFT, Watch
from harness.views import markup
from harness.views.junit import junit
from harness.views.page import page

_OUTCOME = "changes.json"


def run(watch: Watch, names: list[str], auditor: Auditor) -> None:
    """Each job's results are on disk as soon as it ends."""
    jobs = {name: Job(auditor, watch, name) for name in names if name in watch.settings.targets}
    for name in names:  # so that an earlier night cannot pass for this one
        if any((watch.output / name / file).exists() for file in (_OUTCOME, "run.json")):
            shutil.rmtree(watch.output / name)
    for name in names:
        outcome = jobs[name].run() if name in jobs else _drift(watch, auditor.progress)
        write_whole(watch.output / name / _OUTCOME, as_json(outcome))


def report(watch: Watch, names: list[str]) -> tuple[list[str], Exit]:
    """Writes the summary, the page and the JUnit file. Returns the summary's lines."""
    silent = [Change("could not be measured", "", "its job never reported")]
    outcomes = {name: _outcome(watch, name) for name in names}
    changes = [
        (name, c) for name, done in outcomes.items() for c in (done.changes if done else silent)
    ]
    changes.sort(key=lambda pair: get_args(Kind).index(pair[1].kind))
    changed = list(_folded(changes))
    steady = [
        line for name, done in outcomes.items() if done for line in _standing(watch, name, done)
    ]
    heading = f"{plural(len(changed), 'change')}." if changed else "Nothing changed."
    parts = ["## tokenaudit nightly", heading, markup.bullets(list(map(markup.text, changed)))]
    parts += ["### Where things stand", markup.bullets([_linked(*line) for line in steady])]
    write_whole(watch.output / "summary.md", "\n\n".join(filter(None, parts)) + "\n")
    paths = [watch.output / name / "run.json" for name in names]
    if runs := [record.load(path) for path in paths if path.exists()]:
        news = {(change.version, change.scenario) for _, change in changes}

        def is_known(result: Result, scenario: str) -> bool:
            return news.isdisjoint({(result.version, scenario), (result.version, "")})

        write_whole(watch.output / "index.html", page(merged := record.merged(runs)))
        write_whole(watch.output / "junit.xml", junit(merged, is_known))
    statuses = {change.status for _, change in changes}
    status = Exit.RED if Exit.RED in statuses else max(statuses, default=Exit.OK)
    return [heading, *changed], status


def accept(watch: Watch, names: list[str]) -> list[str]:
    """Makes the last run's results the baselines. Returns the jobs whose baseline changed."""
    outcomes = {name: outcome for name in names if (outcome := _outcome(watch, name))}
    if not outcomes:
        raise BadInputError(f"{watch.output} holds no results to accept. Run nightly first.")
    changed = [n for n, o in outcomes.items() if o.proposed != baselines.load(watch.baseline(n))]
    for name in changed:
        baselines.save(watch.baseline(name), outcomes[name].proposed)
    return changed


def _drift(watch: Watch, tell: Callable[[str], None]) -> Outcome:
    from harness.capture import capture, drift

    known = baselines.load(watch.baseline(DRIFT))
    try:
        version, claude = capture.install("latest")
        tell(f"capturing Claude Code {version}")
        found = drift.drift(capture.capture(claude, script).files for script in capture.SCRIPTS)
    except NotMeasuredError as error:
        return Outcome([Change("could not be measured", "latest", str(error))], known)
    news = [item for item in found if item not in known.drift]
    changes = [Change("new in the format", version, some(news, 40))] * bool(news)
    return Outcome(changes, Baseline(1, drift=sorted([*known.drift, *news])))


def _outcome(watch: Watch, name: str) -> Outcome | None:
    try:
        return msgspec.json.decode((watch.output / name / _OUTCOME).read_bytes(), type=Outcome)
    except (FileNotFoundError, msgspec.DecodeError):
        return None


def _folded(changes: list[tuple[str, Change]]) -> Iterator[str]:
    """One line for each kind of change in each version."""
    alike: dict[tuple[str, str, str, str], list[Change]] = {}
    for name, change in changes:
        alike.setdefault((change.kind, name, change.version, change.ticket), []).append(change)
    for (kind, name, version, ticket), members in alike.items():
        scenarios = some([change.scenario for change in members if change.scenario], 5)
        where = ", ".join(filter(None, [f"{name} {version}".strip(), scenarios]))
        yield f"{kind}: {where}: {members[0].detail}" + f" (ticket: {name}/{ticket})" * bool(ticket)


def _standing(watch: Watch, name: str, outcome: Outcome) -> Iterator[tuple[str, list[str]]]:
    """Each version's state, with the tickets of its known failures."""
    for version, known in outcome.proposed.versions.items():
        failing = [
            scenario for scenario, pinned in known.scenarios.items() if wrong_numbers(pinned)
        ]
        tickets = watch.settings.targets[name].tickets
        detail = known.reason or some(known.faults)
        state = known.verdict + f" on {plural(len(failing), 'scenario')}" * bool(failing)
        links = [url for topic, url in tickets.items() if topic in (*failing, *known.faults)]
        yield f"{name} {version}: {state}" + f" ({detail})" * bool(detail), links


def _linked(line: str, urls: list[str]) -> str:
    return " ".join([markup.text(line), *(f"<{quote(url, safe=':/?&=#%')}>" for url in urls)])

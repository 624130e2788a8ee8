"""The run as a bug ticket that stands alone."""

import shlex
from collections.abc import Iterator, Sequence
from itertools import groupby

from harness.base.text import plural, some
from harness.judging.record import Check, Evidence, Result, Run
from harness.views import summary
from harness.views.markup import block, bullets, code, table, text

LIMIT = 65_536  # GitHub's, in characters. We count bytes, which is never less
_TRANSCRIPT_LINES, _LINE_CHARACTERS = 12, 1500
_ROWS = 30


def ticket(run: Run) -> str:
    """Drops the transcripts, and then the detail, until it fits."""
    trackers = [list(results) for _, results in groupby(run.results, lambda r: r.target)]
    for transcripts in (8, 2, 1, 0):
        parts = ("\n\n".join(_tracker(results, run, transcripts)) for results in trackers)
        if len((whole := "\n\n---\n\n".join(parts) + "\n").encode()) <= LIMIT:
            return whole
    notice = "\n\nCut to fit. Report on fewer trackers at a time for the details.\n"
    leads = "\n\n".join(_lead(summary.folded(results), run) for results in trackers).encode()
    return leads[: LIMIT - len(notice)].decode(errors="ignore").rsplit("\n\n", 1)[0] + notice


def _tracker(results: list[Result], run: Run, transcripts: int) -> Iterator[str]:
    groups = summary.folded(results)
    result, before = _subject(groups)
    yield _lead(groups, run)
    if rows := summary.headlines(result.checks, result) or _confirming(result):
        yield table(summary.check_rows(rows[:_ROWS], result), right=(2, 3, 4))
    if before and (compared := _before_and_after(before, result)):
        yield "### Before and after"
        yield table(compared, right=(3, 4, 5))
    if len(groups) > 2 or len(results) > len(groups):
        yield table([("versions", "verdict", "faults"), *map(_version_row, groups[-_ROWS:])])
    if causes := _causes(result):
        yield "### Cause and fix"
        yield bullets(causes)
    shown = [(result, finding) for finding in result.findings]
    shown += [(r, e) for r in results for e in r.evidence if _applies(e, r, result)]
    for owner, evidence in shown[:transcripts]:
        yield from _evidence(evidence, owner)
    if fine := summary.passed(result):
        yield "### What passed"
        yield text(some(fine, 60)) + "."
    yield "### Scope"
    yield bullets(_scope(result, run))
    yield "### To repeat it"
    yield block(shlex.join(summary.command(result, run)), "sh")
    if result.revision:
        yield text(f"From {result.origin}, at revision ") + code(result.revision) + "."


def _subject(groups: list[list[Result]]) -> tuple[Result, Result | None]:
    """The newest version that was measured, and the different one before it."""
    measured = [group[-1] for group in groups if group[0].verdict in ("green", "red")]
    return (measured or groups[-1])[-1], measured[-2] if len(measured) > 1 else None


def _lead(groups: list[list[Result]], run: Run) -> str:
    result, before = _subject(groups)
    who = f"**{text(result.label)}**"
    if result.verdict == "green":
        fixed = f" since {text(before.version)}" if before and before.failing() else ""
        return f"Fix confirmed{fixed}: {who} passes {text(summary.coverage(result, run))}."
    if result.verdict != "red":
        return f"{who} was not measured, so this is no verdict: {text(result.reason)}"
    advice = "A suggestion, about input that no real log is known to hold: "
    opening = advice * summary.is_only_advice(result, run) + who
    if wrong := summary.headlines(result.checks, result):
        check = summary.most_telling(wrong)
        figures = " against ".join(
            summary.number(n, check.metric) for n in (check.reported, check.truth)
        )
        size = f"**{summary.ratio(check)}** the true" if check.truth else "a wrong"
        place = (
            f"{summary.title(result, check.probe)} ({figures}), on the {check.scenario} transcripts"
        )
        return f"{opening} reports {size} {code(check.metric)} in {text(place)}."
    if not result.failing():
        return f"{who} goes wrong on {plural(len(result.findings), 'generated transcript')} below."
    problems = [problem for problem in result.problems if problem.kind != "error"]
    return f"{opening} gives no figures on {text(some([p.scenario for p in problems], 3))}."


def _confirming(result: Result) -> list[Check]:
    if result.verdict != "green":
        return []
    probes = dict.fromkeys(check.probe for check in result.checks)
    exact = [check for check in result.checks if check.outcome == "pass"] or result.checks
    return [summary.most_telling([c for c in exact if c.probe == p] or exact) for p in probes]


def _before_and_after(before: Result, after: Result) -> list[Sequence[str]]:
    def place(check: Check) -> tuple[object, ...]:
        return check.scenario, check.probe, check.metric, check.key, check.read

    old, new = ({place(check): check for check in r.checks} for r in (before, after))
    telling = [c for r in (before, after) for c in summary.headlines(r.checks, r)]
    rows: list[Sequence[str]] = [
        (
            summary.title(after, new[at].probe),
            new[at].metric,
            summary.where(new[at]),
            summary.number(new[at].truth, new[at].metric),
            *(
                f"{summary.number(c.reported, c.metric)} ({summary.ratio(c)})"
                for c in (old[at], new[at])
            ),
        )
        for at in dict.fromkeys(map(place, telling))
        if at in old and at in new
    ]
    heading = ("probe", "metric", "scenario", "truth", before.version, after.version)
    return rows and [heading, *rows[:_ROWS]]


def _version_row(group: list[Result]) -> tuple[str, str, str]:
    return summary.span(group), group[0].verdict, ", ".join(group[0].faults) or group[0].reason


def _causes(result: Result) -> list[str]:
    lines = [f"It {text(summary.explain(c, result))} ({code(c.fault)})" for c in result.causes]
    lines += [text(line[0].upper() + line[1:]) + "." for line in summary.fit(result)]
    return lines + [
        text(f"{problem.kind.capitalize()} on {problem.scenario}: ") + code(problem.message)
        for problem in [problem for problem in result.problems if problem.kind != "error"][:5]
    ]


def _applies(evidence: Evidence, owner: Result, result: Result) -> bool:
    return owner is result or bool(set(evidence.faults) & set(result.faults))


def _evidence(evidence: Evidence, result: Result) -> Iterator[str]:
    name = some(evidence.faults) or evidence.scenario
    size = "The smallest transcript" if evidence.is_minimal else "A small transcript"
    yield f"### {size} that shows {code(name)}"
    yield text(
        " ".join(
            [
                f"{plural(evidence.records, 'record')}, run on {result.label}.",
                *summary.conditions(evidence),
            ]
        )
    )
    for read, files in enumerate(evidence.reads, 1):
        for path, content in list(files.items())[:4]:
            lines = content.rstrip("\n").split("\n")
            cut = [
                line[:_LINE_CHARACTERS] + " …" * (len(line) > _LINE_CHARACTERS) for line in lines
            ]
            cut[_TRANSCRIPT_LINES:] = [f"… {len(lines) - _TRANSCRIPT_LINES} more"] * (
                len(lines) > _TRANSCRIPT_LINES
            )
            yield code(f".claude/projects/{path}") + f", at read {read}" * (len(evidence.reads) > 1)
            yield block("\n".join(cut), "json")
    yield bullets([text(line) for line in summary.arithmetic(evidence, result)[:8]])


def _scope(result: Result, run: Run) -> list[str]:
    lines = [
        text(f"{info.title} ({info.scope}) was read from ") + code(info.call) + "."
        for info in list(result.probes.values())[:_ROWS]
    ]
    faked = f", with {some(result.stubs)} faked" * bool(result.stubs)
    plain = [
        "A ratio belongs to its corpus: other transcripts give another figure.",
        "The truth is what the transcripts make recoverable: each message.id once, with its "
        "final usage. It is not an invoice.",
        *[f"The tracker's own code ran unmodified on {result.runtime}{faked}."]
        * bool(result.runtime),
        *(f"Not checked: {gap}." for gap in result.unchecked[:8]),
        *(f"Not measured: {p.scenario}." for p in result.problems[:8] if p.kind == "error"),
        *(f"Remark: {remark}" for remark in summary.remarks(result)[:8]),
        f"tokenaudit {run.harness}, {run.clock}, seed {run.seed}, confinement {run.confinement}.",
    ]
    return lines + list(map(text, dict.fromkeys(plain)))

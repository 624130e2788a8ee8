"""The run as a person takes it in at a glance. click drops the colours outside a terminal."""

import os
import textwrap
from collections.abc import Iterator, Sequence

import click

from harness.base.text import columns, plural, printable, some
from harness.judging.record import Check, Evidence, Result, Run
from harness.views import summary

WIDTH = 100
_COLOURS = {"green": "green", "red": "red", "error": "yellow", "unsupported": None}
_CELLS = {"green": "ok", "red": "RED", "error": "?", "unsupported": "-", None: "-"}


def show(run: Run, to_stderr: bool = False) -> None:
    groups = summary.folded(run.results)
    blocks = ["\n".join(_block(group, run)) for group in groups]
    measured = [group for group in groups if group[0].checks]
    if len(measured) > 1 and any(group[0].failing() for group in measured):
        blocks.append("\n".join(_matrix(measured, run)))
    click.echo("\n\n".join(blocks), err=to_stderr)


def paragraph(label: str, text: str) -> str:
    return textwrap.fill(
        printable(text),
        WIDTH,
        initial_indent=f"  {label:<12} ",
        subsequent_indent=" " * 15,
        break_on_hyphens=False,
        break_long_words=False,
    )


def coloured(word: str, verdict: str) -> str:
    return word if os.environ.get("NO_COLOR") else click.style(word, _COLOURS[verdict], bold=True)


def checks_table(checks: Sequence[Check], result: Result) -> str:
    return columns(summary.check_rows(checks, result), right=(2, 3, 4))


def _block(group: list[Result], run: Run) -> Iterator[str]:
    result = group[-1]
    names = printable(f"{result.target} {', '.join(member.version for member in group)}")
    heading = textwrap.fill(names, WIDTH - 15, subsequent_indent="  ", break_on_hyphens=False)
    yield f"{heading}  {coloured(result.verdict.upper(), result.verdict)}"
    if result.reason:
        yield paragraph("reason", result.reason)
    if wrong := summary.headlines(result.checks, result):
        yield checks_table(wrong, result)
    for cause in result.causes:
        label = "advice" if all(map(run.is_advice, cause.scenarios)) else "cause"
        yield paragraph(label, f"{summary.explain(cause, result)} [{cause.fault}]")
    yield from (paragraph("diagnosis", line) for line in summary.fit(result))
    yield from _problems(result)
    if failing := result.failing():
        count = (
            f"{len(failing)} of {plural(len(failing) + len(summary.passed(result)), 'scenario')}"
        )
        yield paragraph("fails", f"{count}: {some(failing)}")
        if summary.is_only_advice(result, run):
            yield paragraph("advice", "no real log is known to hold these shapes")
    elif result.verdict == "green":
        yield paragraph("covers", summary.coverage(result, run))
    if result.fuzzed:
        yield paragraph("fuzzed", f"{result.fuzzed:,} histories, from seed {result.fuzz_seed}")
    yield from (paragraph("finding", _finding(finding)) for finding in result.findings)
    yield from (paragraph("not checked", gap) for gap in result.unchecked)
    yield from (paragraph("remark", remark) for remark in summary.remarks(result))


def _problems(result: Result) -> Iterator[str]:
    places: dict[tuple[str, str], dict[str, None]] = {}
    for problem in result.problems:
        if problem.message not in result.reason:
            places.setdefault((problem.kind, problem.message), {})[problem.scenario] = None
    for (kind, message), scenarios in list(places.items())[:8]:
        label = "not measured" if kind == "error" else kind
        yield paragraph(label, f"{some(list(scenarios), 3)}: {message}")


def _finding(finding: Evidence) -> str:
    wrong = summary.headlines(finding.checks)
    what = f"{wrong[0].metric} {summary.ratio(wrong[0])}" if wrong else finding.problems[0].message
    name = ", ".join(finding.faults) or finding.scenario
    age = "known" if finding.known else "new"
    return f"{age}: {name}: {what} on {plural(finding.records, 'record')}"


def _matrix(groups: list[list[Result]], run: Run) -> Iterator[str]:
    numbers = [str(number) for number in range(1, len(groups) + 1)]
    rows = [["scenario", *numbers]]
    for scenario in run.scenarios:
        cells = [_CELLS[group[0].verdict_on(scenario)] for group in groups]
        if {"RED", "?"} & set(cells):
            rows.append([scenario, *cells])
    yield columns(rows, right=range(1, len(rows[0])), indent="").replace(
        " RED", " " + coloured("RED", "red")
    )
    if rest := len(run.scenarios) - len(rows) + 1:
        yield f"and {plural(rest, 'scenario')} that none fails"
    yield columns([(n, summary.span(group)) for n, group in zip(numbers, groups, strict=True)], [0])

"""The run as one self-contained HTML page, which needs no script."""

from math import log2

from jinja2 import Environment, PackageLoader, StrictUndefined

from harness.base.text import printable
from harness.judging.record import Check, Result, Run
from harness.views import summary

_ROWS = 12


def page(run: Run) -> str:
    environment = Environment(
        loader=PackageLoader("harness.views", "."),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
        finalize=lambda value: _visible(value) if type(value) is str else value,
    )
    return environment.get_template("page.html").render(
        run=run,
        groups=summary.folded(run.results),
        summary=summary,
        rows=_rows,
        reach=_reach,
    )


def _visible(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def _rows(result: Result, scenario: str) -> list[Check]:
    """The most telling check first."""
    own = [check for check in result.checks if check.scenario == scenario]
    notable = [check for check in own if check.outcome != "pass"]
    chosen = notable or [check for check in own if check.key is None]
    return sorted(chosen, key=summary.tellingness)[:_ROWS]


def _reach(check: Check) -> float:
    """From -50 to 50: how far a bar runs from the middle, on a log scale from ¼× to 4×."""
    times = check.reported / check.truth if check.truth else 4 if check.reported else 1
    return round(25 * log2(min(max(times, 0.25), 4)), 1)

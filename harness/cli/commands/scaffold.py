from pathlib import Path
from typing import TYPE_CHECKING

import click

from harness.cli import options

if TYPE_CHECKING:
    from harness.audit.auditor import Audit

_SHOWN_LINES = 60


@click.command()
@click.argument("name", metavar="TARGET")
@click.option("--command", "program", metavar="COMMAND", help="What prints the tracker's totals.")
@click.option("--pypi", metavar="PACKAGE", help="Where a new target comes from.")
@click.option("--npm", metavar="PACKAGE", help="The same. With neither, --source is its origin.")
@options.source
@options.no_sandbox
def command(
    name: str,
    program: str | None,
    pypi: str | None,
    npm: str | None,
    source: str | None,
    no_sandbox: bool,
) -> int:
    """Start a target file, and show what each probe returns on the control.

    With --command, it writes TARGET/target.yaml and fills in the metrics that it finds in the
    output. Without, TARGET is an existing target.
    """
    import os

    from harness.base.errors import BadInputError
    from harness.base.files import write_whole
    from harness.counting.figures import total
    from harness.judging.record import exit_status
    from harness.tracker import scaffold

    if program:
        path = Path(name) if name.endswith((".yaml", ".yml")) else Path(name, "target.yaml")
        if path.exists():
            raise BadInputError(f"{path} exists. Edit it, and run this again without --command.")
        origin = {"pypi": pypi} if pypi else {"npm": npm} if npm else {"git": source or ""}
        if not (pypi or npm) and Path(source or ".").is_dir():
            origin = {"path": os.path.relpath(source or ".", path.parent)}
        name, source = str(path.absolute()), None
        write_whole(path, scaffold.target_file(origin, program, {}))
        if judge := _control(name, source, no_sandbox).judge:
            truth = total(judge.control.snapshots[0].calls)
            metrics = scaffold.locate(judge.control.outputs.get("totals"), truth)
            write_whole(path, scaffold.target_file(origin, program, metrics))
        click.echo(f"Wrote {path}\n")
    audit = _control(name, source, no_sandbox)
    _show(audit)
    return exit_status([audit.result.verdict])


def _control(name: str, source: str | None, no_sandbox: bool) -> "Audit":
    from harness.audit.auditor import Auditor
    from harness.cli.progress import progress
    from harness.sandbox import process
    from harness.scenarios import catalogue
    from harness.tracker import loader

    subject = loader.subject(name, source)
    with progress() as tell, Auditor(process.choose(no_sandbox), (), tell) as auditor:
        return auditor.audit([subject], [catalogue.load(catalogue.CONTROL)])[-1]


def _show(audit: "Audit") -> None:
    from harness.base.files import as_json
    from harness.base.text import printable, without_colour
    from harness.views import terminal

    result = audit.result
    for name, output in audit.judge.control.outputs.items() if audit.judge else ():
        lines = without_colour(output if isinstance(output, str) else as_json(output).decode())
        shown = [printable(line[:200]) for line in lines.splitlines()]
        more = [f"… {len(shown) - _SHOWN_LINES} more lines"] * (len(shown) > _SHOWN_LINES)
        click.echo("\n  ".join([f"{name} returned:", *shown[:_SHOWN_LINES], *more]) + "\n")
    if totals := [check for check in result.checks if check.key is None]:
        click.echo(terminal.checks_table(totals, result) + "\n")
    for problem in result.problems:
        click.echo(terminal.paragraph(problem.probe, problem.message))
    why = f": {printable(result.reason)}" * bool(result.reason and not result.problems)
    click.echo(f"{printable(result.label)} is {result.verdict} on the control{why}")

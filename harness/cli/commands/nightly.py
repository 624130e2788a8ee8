from pathlib import Path

import click

from harness.cli import options


@click.command()
@click.argument("path", metavar="[WATCH.yaml]", default="watch.yaml", type=options.PATH)
@click.option("--only", metavar="NAME", help="One entry of the watch list.")
@click.option(
    "--accept", "action", flag_value="accept", help="Make the last results the baselines."
)
@click.option("--report", "action", flag_value="report", help="Report on separate jobs together.")
@click.option("--jobs", "action", flag_value="jobs", help="Print the entries' names, as JSON.")
@options.no_sandbox
def command(path: Path, only: str | None, action: str | None, no_sandbox: bool) -> int:
    """Run a watch list, and report what changed since its baselines.

    Exit status: 0 nothing changed, 1 a result changed, 3 something could not be measured.
    """
    import json

    from harness.audit.auditor import Auditor
    from harness.base.text import printable
    from harness.cli.progress import progress
    from harness.nightly import night
    from harness.nightly.watch import load
    from harness.sandbox import process

    watch = load(path)
    names = watch.jobs(only)
    if action == "jobs":
        click.echo(json.dumps(names))
        return 0
    if action == "accept":
        changed = [
            printable(f"Wrote {watch.baseline(name)}") for name in night.accept(watch, names)
        ]
        click.echo("\n".join(changed) or "There was nothing to accept.")
        return 0
    if action != "report":
        answers = [watch.baseline("").parent, watch.output]
        with progress() as tell, Auditor(process.choose(no_sandbox), answers, tell) as auditor:
            night.run(watch, names, auditor)
    lines, status = night.report(watch, names)
    click.echo("\n  ".join(map(printable, lines)))
    click.echo(printable(f"The reports are in {watch.output}."))
    if lines[1:]:
        click.echo("To accept the changes, run the same command with --accept.")
    return status

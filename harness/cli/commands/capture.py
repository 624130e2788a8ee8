from pathlib import Path

import click


@click.command()
@click.argument("version")
@click.argument("out", metavar="OUT_DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--scrub", is_flag=True, help="Keep structure and usage, and none of the text.")
def command(version: str, out: Path, scrub: bool) -> int:
    """Have a release of Claude Code write transcripts against a mock API.

    It runs confined, with a made-up key and a scratch home: no account and no cost. Each script
    gives OUT_DIR/<script>/projects and the mock's ledger.
    """
    from harness.base.errors import BadInputError, Exit, NotMeasuredError
    from harness.base.files import as_json, write_whole
    from harness.base.text import columns, printable
    from harness.capture import capture, drift
    from harness.capture.scrub import scrubbed
    from harness.cli.progress import progress

    if taken := [script for script in capture.SCRIPTS if (out / script).exists()]:
        raise BadInputError(f"{out / taken[0]} exists. Choose a new OUT_DIR.")
    rows: list[tuple[str, ...]] = [("script", "served", "recoverable", "the writer's difference")]
    captures, failures = [], []
    with progress() as tell:
        tell(f"installing Claude Code {version}")
        version, claude = capture.install(version)
        for script in capture.SCRIPTS:
            tell(f"Claude Code {version}: {script}")
            try:
                taken_now = capture.capture(claude, script)
            except NotMeasuredError as error:
                failures.append(f"not captured: {error}")
                continue
            for name, data in taken_now.files.items():
                write_whole(out / script / "projects" / name, scrubbed(data) if scrub else data)
            write_whole(out / script / "ledger.json", as_json(accounts := taken_now.accounts))
            totals = (f"{sum(t.values()):,}" for t in (accounts.served, accounts.recoverable))
            rows.append((script, *totals, accounts.difference()))
            captures.append(taken_now.files)
    click.echo(f"Claude Code {version}, in tokens:\n{columns(rows, right=(1, 2))}")
    news = drift.drift(captures)
    lines = ["\nNew to the generator:", *news] if news else ["\nNothing is new to the generator."]
    click.echo("\n  ".join([lines[0], *map(printable, lines[1:])]))
    for failure in failures:
        click.echo(printable(failure), err=True)
    return Exit.NOT_MEASURED if failures else Exit.OK

from pathlib import Path

import click

from harness.cli import options


@click.command()
@click.argument("records", metavar="RUN.json...", nargs=-1, required=True, type=options.PATH)
@click.option(
    "--format",
    "form",
    type=click.Choice(["markdown", "html", "junit", "bundle"]),
    default="markdown",
    help="markdown (the default) is a ticket, and bundle a reproduction to attach to it.",
)
@click.option(
    "--out",
    type=options.PATH,
    help="A file, in place of standard output. For a bundle, a .zip file or a new folder.",
)
def command(records: tuple[Path, ...], form: str, out: Path | None) -> None:
    """Turn run records into a report. Nothing that a record names is run."""
    from harness.base.errors import BadInputError
    from harness.judging import record
    from harness.views import bundle, junit, page, ticket

    if out and out.resolve() in map(Path.resolve, records):
        raise BadInputError(f"--out {out} would replace the record. Name another file.")
    run = record.merged([record.load(path) for path in records])
    if form != "bundle":
        view = {"markdown": ticket.ticket, "html": page.page, "junit": junit.junit}[form]
        options.write(out or Path("-"), view(run))
    elif not out or (out.is_dir() and any(out.iterdir())):
        raise BadInputError("a bundle needs --out: a .zip file, or a folder that is new or empty.")
    elif out.suffix == ".zip":
        options.write(out, bundle.zipped(bundle.bundle(run)))
    else:
        for path, data in bundle.bundle(run).items():
            options.write(out / path, data)

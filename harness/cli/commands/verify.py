from pathlib import Path

import click

from harness.cli import options


@click.command()
@click.argument("targets", metavar="TARGET...", nargs=-1)
@click.option("--suite", metavar="S", help="core (the default), full, hardening or captured.")
@click.option(
    "--scenario",
    "names",
    multiple=True,
    metavar="NAME",
    help="A scenario, or the path of a recipe. May be repeated.",
)
@options.source
@options.command
@options.seed
@click.option(
    "--corpus",
    type=options.PATH,
    metavar="PROJECTS_DIR",
    help="Check against these transcripts. The tracker sees a copy.",
)
@click.option(
    "--baseline",
    type=options.PATH,
    metavar="RUN.json",
    help="Exit 0 only if no verdict and no number differs from this record.",
)
@click.option("--no-reduce", is_flag=True, help="Do not shrink failing transcripts.")
@options.no_sandbox
@options.json
@click.option(
    "--save",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Leave the record and its ticket in a new folder under DIR.",
)
def command(
    targets: tuple[str, ...],
    suite: str | None,
    names: tuple[str, ...],
    source: str | None,
    program: str | None,
    seed: int,
    corpus: Path | None,
    baseline: Path | None,
    no_reduce: bool,
    no_sandbox: bool,
    json_path: Path | None,
    save: Path | None,
) -> int:
    """Audit versions of trackers.

    TARGET is a built-in name or the path of a target.yaml, then @ and a tag, branch, commit,
    release number, latest, all or OLD..NEW.
    """
    from concurrent.futures import ThreadPoolExecutor

    from harness.sandbox import process

    # The sandbox is tried out while the rest is still being imported.
    mechanism = ThreadPoolExecutor(1).submit(process.choose, no_sandbox)

    from contextlib import ExitStack
    from tempfile import TemporaryDirectory

    from harness.audit.auditor import Auditor
    from harness.base.errors import Exit
    from harness.base.text import printable
    from harness.cli.progress import progress
    from harness.judging import changes, record
    from harness.scenarios import catalogue
    from harness.tracker import loader
    from harness.views import terminal

    subjects = loader.subjects(targets, program, source)
    earlier = record.load(baseline) if baseline else None
    suite = suite or (None if names or corpus else "core")
    corpora = catalogue.select(suite, names, seed)
    with ExitStack() as stack:
        tell = stack.enter_context(progress())
        if corpus:
            from harness.scenarios.supplied import Supplied

            tell("copying the transcripts")
            scratch = stack.enter_context(TemporaryDirectory(prefix="tokenaudit-"))
            corpora.append(Supplied("supplied", "supplied", corpus, Path(scratch)))
        answers = (baseline, json_path, save)
        auditor = stack.enter_context(Auditor(mechanism.result(), answers, tell))
        audits = auditor.audit(subjects, corpora)
        if not no_reduce and any(audit.result.verdict == "red" for audit in audits):
            from harness.search.reduce import add_evidence

            add_evidence(auditor, audits, corpora, seed)
        run = auditor.record(audits, corpora, suite, seed)
    to_stderr = options.is_stdout(json_path)
    terminal.show(run, to_stderr)
    options.write_json(json_path, run)
    if save:
        from harness.views.folder import new_folder, write_reports

        write_reports(run, folder := new_folder(save, run.results[0].target, run.clock))
        click.echo(f"\nThe record and its ticket are in {printable(str(folder))}", err=to_stderr)
    if not earlier:
        return record.exit_status(result.verdict for result in run.results)
    lines = changes.differences(earlier, run)
    heading = "Changed since the baseline:" if lines else "Nothing changed since the baseline."
    shown = [*lines[:20], *[f"and {len(lines) - 20} more"] * (len(lines) > 20)]
    click.echo("\n  ".join([f"\n{heading}", *map(printable, shown)]), err=to_stderr)
    return Exit.RED if lines else Exit.OK

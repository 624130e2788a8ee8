from pathlib import Path

import click

from harness.cli import options


@click.command()
@click.argument("target", required=False)
@options.command
@options.source
@click.option("--examples", type=click.IntRange(1), metavar="N", help="Histories to try: 200.")
@click.option("--seconds", type=click.IntRange(1), metavar="N", help="Stop searching after this.")
@click.option("--seed", type=int, metavar="N", help="Repeat a search. By default it is a new one.")
@click.option(
    "--save",
    type=click.Path(file_okay=False, path_type=Path),
    default="findings",
    metavar="DIR",
    help="Where findings are saved as scenarios: findings.",
)
@options.no_sandbox
@options.json
def command(
    target: str | None,
    program: str | None,
    source: str | None,
    examples: int | None,
    seconds: int | None,
    seed: int | None,
    save: Path,
    no_sandbox: bool,
    json_path: Path | None,
) -> int:
    """Search for histories that a tracker miscounts, past the faults that are known.

    It runs the full suite first. It exits 1 if the tracker miscounts at all.
    """
    import math
    import secrets
    import sys

    from harness.audit.auditor import Auditor
    from harness.base.text import printable
    from harness.cli.progress import progress
    from harness.judging.record import exit_status
    from harness.sandbox import process
    from harness.scenarios import catalogue
    from harness.search import fuzz
    from harness.search.reduce import add_evidence
    from harness.tracker import loader
    from harness.views import terminal

    subjects = loader.subjects([target] if target else [], program, source)
    corpora = catalogue.select("full", [], catalogue.DEFAULT_SEED)
    seed = secrets.randbelow(10**9) if seed is None else seed
    examples = examples or (sys.maxsize if seconds else 200)
    with progress() as tell, Auditor(process.choose(no_sandbox), [json_path], tell) as auditor:
        audits = auditor.audit(subjects, corpora)
        for audit in (audit for audit in audits if audit.judge and audit.judge.metrics):
            add_evidence(auditor, [audit], corpora, catalogue.DEFAULT_SEED)
            fuzz.fuzz(auditor, audit, seed, examples, seconds or math.inf)
            result = audit.result
            for known in result.evidence:
                known.known = True
            result.findings, result.evidence = result.evidence + result.findings, []
        run = auditor.record(audits, corpora, "full", catalogue.DEFAULT_SEED)
    terminal.show(run, to_stderr := options.is_stdout(json_path))
    options.write_json(json_path, run)
    for finding in (finding for result in run.results for finding in result.findings):
        if finding.scenario not in run.scenarios:
            path = printable(str(fuzz.save(finding, save)))
            click.echo(f"To replay a finding: verify --scenario {path}", err=to_stderr)
    return exit_status(result.verdict for result in run.results)

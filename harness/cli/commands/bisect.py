from pathlib import Path

import click

from harness.cli import options


@click.command()
@click.argument("target", metavar="NAME@OLD..NEW")
@click.option("--scenario", required=True, metavar="NAME", help="A scenario, or a recipe's path.")
@options.source
@options.seed
@options.no_sandbox
@options.json
def command(
    target: str,
    scenario: str,
    source: str | None,
    seed: int,
    no_sandbox: bool,
    json_path: Path | None,
) -> None:
    """Find the release or commit at which a scenario changed colour."""
    from harness.audit.auditor import Auditor
    from harness.base.errors import BadInputError
    from harness.base.text import printable
    from harness.cli.progress import progress
    from harness.sandbox import process
    from harness.scenarios import catalogue
    from harness.search.bisect import Bisection
    from harness.tracker import loader

    subject = loader.subject(target, source)
    if ".." not in (subject.spec or ""):
        raise BadInputError(f"{target} names no range. Write NAME@OLD..NEW.")
    corpora = catalogue.select(None, [scenario], seed)
    with progress() as tell, Auditor(process.choose(no_sandbox), [json_path], tell) as auditor:
        search = Bisection(auditor, subject, corpora)
        before, after = search.run(*subject.source.ends(subject.spec or ""))
    lines = [f"{r.version}: {search.colour(r)}" for r in search.results if search.colour(r)]
    lines += [f"{version}: stepped over: {why}" for version, why in search.skipped().items()]
    lines += [
        f"{corpora[-1].name} turns from {search.colour(before)} at {before.version} "
        f"to {search.colour(after)} at {after.version}"
    ]
    click.echo("\n".join(map(printable, lines)), err=options.is_stdout(json_path))
    found = {
        "before": before.version,
        "after": after.version,
        "scenario": corpora[-1].name,
        "skipped": search.skipped(),
        "before_revision": search.results[before].revision,
        "after_revision": search.results[after].revision,
    }
    options.write_json(json_path, found)

import click

from harness.cli import options


@click.command()
@click.argument("what", type=click.Choice(["targets", "scenarios", "faults", "versions"]))
@click.argument("target", required=False)
@options.source
def command(what: str, target: str | None, source: str | None) -> None:
    """List targets, scenarios, faults, or the versions of TARGET."""
    from harness.base.errors import BadInputError
    from harness.base.text import columns

    rows: list[tuple[str, ...]]
    if what == "faults":
        from harness.counting.faults import BY_NAME

        rows = [(name, fault.says) for name, fault in BY_NAME.items()]
    elif what == "scenarios":
        from harness.scenarios import catalogue

        rows = [
            (c.name, c.suite, c.recipe.shape) for c in map(catalogue.load, catalogue.built_in())
        ]
    elif what == "targets":
        from harness.tracker import target as targets

        rows = [(name, targets.load(name).base.description) for name in targets.built_in()]
    elif target:
        from harness.tracker import loader

        subject = loader.subject(target if "@" in target else f"{target}@all", source)
        rows = [(revision.version,) for revision in subject.source.select(subject.spec)]
    else:
        raise BadInputError("list versions needs a target. Try: tokenaudit list versions example")
    click.echo(columns(rows, indent=""))

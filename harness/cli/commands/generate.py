from pathlib import Path

import click

from harness.cli import options


@click.command()
@click.argument("name", metavar="SCENARIO")
@click.argument("home", metavar="HOME_DIR", type=click.Path(file_okay=False, path_type=Path))
@options.seed
@click.option(
    "--messages",
    type=click.IntRange(1, 5_000_000),
    metavar="N",
    help="Repeat the scenario until it holds this many messages.",
)
@options.json
def command(name: str, home: Path, seed: int, messages: int | None, json_path: Path | None) -> None:
    """Write a scenario's transcripts under HOME_DIR/.claude/projects.

    SCENARIO is a built-in name or the path of a recipe. --json writes the manifest.
    """
    import gc
    import time

    from harness.base.errors import BadInputError
    from harness.scenarios import catalogue
    from harness.scenarios import home as homes
    from harness.scenarios.corpus import Scenario, reference_times
    from harness.scenarios.generator import Generator
    from harness.scenarios.manifest import manifest

    scenario = catalogue.load(name, seed)
    if not isinstance(scenario, Scenario):
        raise BadInputError(f"{name} was captured, not generated. Choose a scenario with a recipe.")
    projects = home / homes.PROJECTS
    if projects.exists() and any(projects.iterdir()):
        raise BadInputError(f"{projects} already holds transcripts. Choose an empty HOME_DIR.")
    home.mkdir(parents=True, exist_ok=True)
    gc.disable()  # nothing here forms a cycle
    now = int(time.time())
    generator = Generator(scenario.recipe, seed, reference_times(scenario.recipe, now), messages)
    homes.write_all(home, generator.transcripts(), scenario.recipe.link)
    if json_path:
        options.write_json(json_path, manifest(scenario, generator.ledger, now))
    click.echo(f"Wrote {generator.ledger.messages:,} messages to {projects}", err=True)

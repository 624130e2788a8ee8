from pathlib import Path

import click

from harness.cli import options


@click.command()
@click.argument("path", metavar="[PROJECTS_DIR]", required=False, type=options.PATH)
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "markdown"]),
    default="text",
    help="Markdown, like --json, holds counts only and is safe to share.",
)
@options.json
def command(path: Path | None, form: str, json_path: Path | None) -> None:
    """Show the true totals of transcripts, and the shape of their repeats.

    It reads your own by default, and never writes to them.
    """
    from harness.counting import tree
    from harness.profile.profile import profile
    from harness.views import profile as view

    found, withheld = profile(path or tree.default_root())
    if not options.is_stdout(json_path):
        click.echo(
            view.as_text(found, withheld) if form == "text" else view.as_markdown(found), nl=False
        )
    options.write_json(json_path, found)

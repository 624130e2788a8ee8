"""Options that several commands share."""

import sys
from pathlib import Path
from typing import Any

import click

PATH = click.Path(path_type=Path)

seed = click.option("--seed", type=int, default=1, metavar="N", help="Seed of the transcripts.")
source = click.option(
    "--source",
    metavar="PATH_OR_URL",
    help="A fork, mirror or working tree to use in place of the target's origin.",
)
command = click.option(
    "--command",
    "program",
    metavar="COMMAND",
    help="Check a program that prints one JSON object, with no target file.",
)
no_sandbox = click.option(
    "--no-sandbox", is_flag=True, help="Run the tracker unconfined. Only for code that you trust."
)
json = click.option(
    "--json",
    "json_path",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="Write the result as JSON to this file, or with - to standard output.",
)


def is_stdout(path: Path | None) -> bool:
    return str(path) == "-"


def write(path: Path | None, content: bytes | str) -> None:
    from harness.base.files import write_whole

    if is_stdout(path):
        sys.stdout.buffer.write(content.encode() if isinstance(content, str) else content)
    elif path:
        write_whole(path, content)


def write_json(path: Path | None, value: Any) -> None:
    from harness.base.files import as_json

    if path:
        write(path, as_json(value))

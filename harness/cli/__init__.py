"""The `tokenaudit` command. Each module in `commands` holds one `command`.

Those modules import the stages inside their functions, so that `--help` loads none of them.
"""

import atexit
import gc
import signal
import sys
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import click

from harness import __version__
from harness.base.errors import AuditError, Exit, suggest

INTERRUPTED = 128 + signal.SIGINT


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = (Path(__file__).parent / "commands").glob("[a-z]*.py")
        return sorted(module.stem for module in modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in (known := self.list_commands(ctx)):
            ctx.fail(f"No command {cmd_name}. {suggest(cmd_name, known)}")
        command: click.Command = import_module(f"{__name__}.commands.{cmd_name}").command
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="tokenaudit")
def _tokenaudit() -> None:
    """Run a token tracker's own code on transcripts whose totals are known.

    Exit status: 0 green, 1 red, 2 a wrong call or file, 3 not measured.
    """


def main() -> NoReturn:
    """A command returns its exit status, or raises an AuditError."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up as for Ctrl-C
    gc.set_threshold(100_000)  # a short run need not search fresh modules for cycles
    atexit.register(gc.freeze)
    try:
        sys.exit(_tokenaudit.main(prog_name="tokenaudit", standalone_mode=False))
    except click.ClickException as error:
        error.show()
        sys.exit(Exit.BAD_INPUT)
    except click.Abort:
        _fail("interrupted", INTERRUPTED)
    except AuditError as error:
        _fail(str(error), error.status)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        _fail(f"{place}{error.strerror or error}", Exit.NOT_MEASURED)
    except Exception:
        # Python's own status for a crash is 1, which would accuse the tracker.
        sys.excepthook(*sys.exc_info())
        _fail("this is a fault in tokenaudit, not a verdict", Exit.NOT_MEASURED)


def _fail(message: str, status: int) -> NoReturn:
    from harness.base.text import printable

    click.echo(f"tokenaudit: {printable(message)}", err=True)
    sys.exit(status)

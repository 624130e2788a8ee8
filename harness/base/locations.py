"""Where the project's data and the user's cache lie."""

import os
from functools import cache
from pathlib import Path

from harness.base.errors import BadInputError

PACKAGE = Path(__file__).resolve().parent.parent
# The wheel carries the data inside the package; a checkout has it alongside.
DATA = PACKAGE if (PACKAGE / "corpora").is_dir() else PACKAGE.parent
CORPORA = DATA / "corpora"
MANIFESTS = DATA / "manifests"
STUBS = DATA / "stubs"
TARGETS = PACKAGE / "targets"


def cache_dir() -> Path:
    if chosen := os.environ.get("TOKENAUDIT_CACHE"):
        return Path(chosen).expanduser().resolve()
    from platformdirs import user_cache_path

    return user_cache_path("tokenaudit").resolve()


def refuse_if_holds_home(folder: Path) -> None:
    if _home().is_relative_to(folder):
        raise BadInputError(
            f"{folder} holds your home folder, which a tracker must not see. "
            "Keep the tracker in a folder of its own, and pass that as --source."
        )


@cache
def _home() -> Path:
    return Path.home().resolve()

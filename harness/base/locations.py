"""Where the project's data and the user's cache lie."""

import os
from pathlib import Path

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

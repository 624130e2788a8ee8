"""Finding the transcripts under a path that a user gave."""

import os
from collections import Counter
from pathlib import Path

from harness.base.errors import BadInputError

UNREADABLE = "a file or folder that cannot be read"


def default_root() -> Path:
    return Path(os.environ.get("CLAUDE_CONFIG_DIR") or "~/.claude").expanduser()


def transcripts(path: Path, skipped: Counter[str]) -> dict[str, Path]:
    """Each transcript, by the path that it has or would have below `projects`, in name order.

    `path` is a home, a .claude folder, a projects folder, one project or one file.
    """
    path = path.expanduser().absolute()
    if not path.exists():
        raise BadInputError(f"{path} does not exist. Name a folder such as ~/.claude/projects.")
    if path.is_file():
        return {f"{path.parent.name or 'project'}/{path.stem}.jsonl": path}
    root = next((p for p in (path / ".claude/projects", path / "projects") if p.is_dir()), path)
    found = _walk(root, skipped)
    if not found:
        raise BadInputError(
            f"{root} holds no readable .jsonl file. Name a folder such as ~/.claude/projects."
        )
    depths = {name.count("/") for name in found}
    is_one_project = 0 in depths and 1 not in depths
    return {
        f"{root.name}/{name}" if is_one_project or "/" not in name else name: found[name]
        for name in sorted(found)
    }


def _walk(root: Path, skipped: Counter[str]) -> dict[str, Path]:
    """Follows links, after the real entries, and takes each file and folder once."""
    found = {}
    seen = set()
    real, linked = [(root, "")], list[tuple[Path, str]]()
    while real or linked:
        path, name = (real or linked).pop()
        try:
            status = path.stat()
            if (identity := (status.st_dev, status.st_ino)) in seen:
                continue
            seen.add(identity)
            if not path.is_dir():
                if name.endswith(".jsonl") and path.is_file():
                    found[name] = path
                continue
            for entry in os.scandir(path):
                if entry.is_symlink() or entry.is_dir() or entry.name.endswith(".jsonl"):
                    below = f"{name}/{entry.name}" if name else entry.name
                    (linked if entry.is_symlink() else real).append((Path(entry.path), below))
        except OSError:
            skipped[UNREADABLE] += not path.is_symlink()  # a dead link hides nothing
    return found

"""A reproduction that needs only the tracker: tiny transcripts, their totals and instructions."""

import io
import re
import shlex
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from harness.base.errors import BadInputError
from harness.base.files import as_json
from harness.base.text import some
from harness.counting.calls import BUCKETS
from harness.judging.record import Evidence, Result, Run
from harness.views import summary
from harness.views.markup import block, bullets, code, text

_INTRODUCTION = """# Reproduction

Each folder is one case: tiny transcripts in `read-1`, and their true totals in `expected.json`.
Run its commands from this folder. They need the tracker and Python 3, and they work in a scratch
home. To use a case as a test fixture, copy its folder and `lay_out.py`."""
_CALL_ADAPTER = (
    "import sys, time, types, pathlib, adapter; p = pathlib.Path.home() / '.claude/projects'; "
    "c = types.SimpleNamespace(home=p.parent.parent, projects=p, now=time.time(), "
    "sessions=sorted(p.glob('*/*.jsonl'))); print(getattr(adapter, sys.argv[1])(c))"
)


def bundle(run: Run) -> dict[str, bytes]:
    """The files, by relative path."""
    files = {"lay_out.py": Path(__file__).with_name("lay_out.py").read_bytes()}
    readme = [_INTRODUCTION]
    cases = [(r, e) for r in run.results for e in (*r.evidence, *r.findings)]
    if not cases:
        raise BadInputError(
            "the record holds no small transcript. Bundle a red run made without --no-reduce."
        )
    for number, (result, evidence) in enumerate(cases, 1):
        name = re.sub(r"[^\w-]", "-", (evidence.faults or [evidence.scenario])[0], flags=re.A)
        case = f"{number}-{name[:60]}"
        files |= {f"{case}/{path}": data for path, data in _case_files(evidence, result)}
        readme += [
            f"## {code(case)}: {text(result.label)}",
            text(" ".join(summary.conditions(evidence))),
            block("\n".join(_commands(case, evidence, result)), "sh"),
            bullets([text(line) for line in summary.arithmetic(evidence, result)]),
        ]
    return files | {"README.md": ("\n\n".join(filter(None, readme)) + "\n").encode()}


def zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return buffer.getvalue()


def _case_files(evidence: Evidence, result: Result) -> Iterator[tuple[str, bytes]]:
    encoding = "latin-1" if evidence.is_binary else "utf-8"
    for read, transcripts in enumerate(evidence.reads, 1):
        for path, content in transcripts.items():
            yield f"read-{read}/{_inside(path)}", content.encode(encoding, "replace")
    for path, content in result.files.items():
        yield f"home/{_inside(path)}", content.encode()
    if result.adapter:
        yield "adapter.py", result.adapter.encode()
    is_about_days = "spans_midnight" in repr(evidence.recipe)
    expected = {
        "totals": {b: sum(call.tokens.get(b, 0) for call in evidence.counted) for b in BUCKETS},
        "calls": evidence.counted,
        "wrong": [check for check in evidence.checks if check.outcome == "fail"],
        "written_at": evidence.written_at,
        "move_in_steps_of_seconds": 86400 if is_about_days else 1,
    }
    yield "expected.json", as_json(expected)


def _commands(case: str, evidence: Evidence, result: Result) -> Iterator[str]:
    quote, (kind, _, package) = shlex.quote, result.origin.partition(":")
    yield "work=$(mktemp -d)"
    if kind == "pypi":
        yield 'python3 -m venv "$work/tracker"'
        yield '"$work/tracker/bin/pip" install -q ' + quote(f"{package}=={result.version}")
    elif kind == "npm":
        yield f'npm install --prefix "$work/tracker" {quote(f"{package}@{result.version}")}'
    else:
        origin = quote(result.origin) if "://" in result.origin else '"$TRACKER_REPOSITORY"'
        yield f'git clone -q -- {origin} "$work/tracker"'
        if re.fullmatch("[0-9a-f]+", result.revision):
            yield f'git -C "$work/tracker" checkout -q {result.revision}'
        if result.stubs:
            yield f"# It also needs {some(result.stubs)}."
    recipe, tracker = evidence.recipe, '"$work/tracker"'
    imports = "".join(f":{tracker}/{quote(path)}" for path in result.import_paths)
    settings = [
        f'HOME="$work"/{quote(str(recipe.get("home", "home")))}',
        f'PATH={tracker}/bin:{tracker}/node_modules/.bin:"$PATH"',
        f'PYTHONPATH="$here"/{case}{imports}',
        "TZ=" + quote(f"Etc/GMT{-int(recipe.get('utc_offset', 0)):+}"),
        *(_fill(quote(f"{name}={value}"), "") for name, value in result.env.items()),
    ]
    yield "(\nhere=$PWD\nunset CLAUDE_CONFIG_DIR XDG_CONFIG_HOME XDG_CACHE_HOME XDG_DATA_HOME"
    yield from (f"export {setting}" for setting in settings)
    yield f"cd {tracker}"
    if result.files:
        yield f'cp -R "$here"/{case}/home "$HOME"'
    wrong = dict.fromkeys(check.probe for check in summary.headlines(evidence.checks))
    wrong |= dict.fromkeys(problem.probe for problem in evidence.problems)
    for read, files in enumerate(evidence.reads, 1):
        yield f'python3 "$here"/lay_out.py "$here"/{case} "$HOME" {read}'
        if recipe.get("link") == "projects" and read == 1:
            yield 'mv "$HOME/.claude/projects" "$work" && ln -s "$work/projects" "$HOME/.claude"'
        yield from (_fill(command, "") for command in result.setup)
        for probe in filter(result.probes.__contains__, wrong):
            call = result.probes[probe].call
            if "() in " in call:
                yield f'python3 -c "{_CALL_ADAPTER}" {quote(probe.replace("-", "_"))}'
            else:
                yield from (
                    _fill(call, file) for file in list(files)[: None if "{file}" in call else 1]
                )
    yield ")"


def _fill(command: str, file: str) -> str:
    """Placeholders as shell words, whether or not they stand inside single quotes."""
    projects = '"$HOME"/.claude/projects'
    words = {
        "home": '"$HOME"',
        "source": '"$work/tracker"',
        "projects": projects,
        "file": f"{projects}/{shlex.quote(file)}",
    }

    def word(found: re.Match[str]) -> str:
        edge = "'" * (command.count("'", 0, found.start()) % 2)
        return edge + words[found[1]] + edge

    return re.sub(r"\{(home|source|projects|file)\}", word, command)


def _inside(path: str) -> str:
    parts = PurePosixPath(path.replace("\\", "/")).parts
    return "/".join(part for part in parts if part.strip("./") and part.isprintable()) or "file"

"""Target and scenario files as people write them, and the stubs."""

import json
import subprocess
import sys

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from packaging.version import Version

from harness.base.errors import BadInputError
from harness.base.locations import STUBS, TARGETS
from harness.scenarios import catalogue
from harness.tracker import readings
from harness.tracker import target as targets
from harness.tracker.target import Probe
from tests.support import ROOT, program, target, tokenaudit, toy, verify

GOOD = "source: {path: .}\nprobes:\n  totals:\n    command: toy\n    versions: '>=1.10'\n"


def load(tmp_path, content):
    (path := tmp_path / "target.yaml").write_bytes(
        content if type(content) is bytes else content.encode()
    )
    return targets.load(str(path))


@pytest.mark.parametrize("name", targets.built_in())
def test_a_built_in_target_fits_the_published_schema(name):
    schema = json.loads((ROOT / "docs/target.schema.json").read_text())
    jsonschema.validate(yaml.safe_load((TARGETS / name / "target.yaml").read_text()), schema)
    assert targets.load(name).at(None).probes


@pytest.mark.parametrize(
    "saved", [GOOD.replace("\n", "\r\n").encode("utf-8-sig"), GOOD.encode("utf-16")]
)
def test_a_file_saved_on_windows_reads_the_same(tmp_path, saved):
    loaded = load(tmp_path, saved)
    assert [bool(loaded.at(Version(v)).probes) for v in ("1.9", "1.10")] == [False, True]


@pytest.mark.parametrize(
    ("content", "hint"),
    [
        (GOOD.replace("command", "comand"), "Did you mean command?"),
        (GOOD + "    metrics: [imput]\n", "Did you mean input?"),
        (GOOD + "    command: again\n", "given twice"),
        (GOOD + "    rows: 'a[['\n", "not JMESPath"),
        (GOOD + "files: {../outside: x}\n", "not inside the home"),
        (GOOD + "stubs: [PySide]\n", "Did you mean PySide6?"),
        (GOOD + "variants: [{versions: '<2', timout: 3}]\n", "Did you mean timeout?"),
        (GOOD.replace(">=1.10", "1.10"), "not a range"),
        (GOOD.replace("  totals", "\ttotals"), "line 3"),
        ("a: " + "[\n" * 100 + "]" * 100, "nested more than"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)),
            "aliases",
        ),
        ("#" * 3_000_000, "larger than"),
        ("", "top level"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_wrong_file_gets_its_name_and_a_remedy(tmp_path, content, hint):
    with pytest.raises(BadInputError) as raised:
        load(tmp_path, content)
    assert str(tmp_path) in str(raised.value)
    assert hint in str(raised.value)


_PIECES = [
    "sessions:",
    " steps:",
    "- ",
    "{",
    "}",
    "[",
    "]",
    "\n",
    "  ",
    "&a ",
    "*a",
    "<<: ",
    "? ",
    "!!int ",
    "!!binary ",
    "!!timestamp ",
    "repeat: ",
    "usage: ",
    "null",
    "1",
    "x",
    ",",
    "'",
    "\xff",
    "---\n",
]


@given(st.lists(st.sampled_from(_PIECES), max_size=14).map("".join))
def test_any_recipe_file_loads_or_is_refused(tmp_path_factory, text):
    (path := tmp_path_factory.getbasetemp() / "any.yaml").write_bytes(text.encode("latin-1"))
    try:
        assert catalogue.load(str(path)).recipe.sessions
    except BadInputError as error:
        assert str(path) in str(error)  # noqa: PT017


@given(st.binary(max_size=40) | st.text('{}[]"input:1e9.,-\n', max_size=40).map(str.encode))
def test_any_output_gives_numbers_or_a_failure(output):
    try:
        rows = readings.rows_of(readings.parse(output, Probe()), Probe())
        assert None in readings.add_up([(None, row) for row in rows], Probe()).figures
    except readings.Failure as failure:
        assert failure.kind == "other"  # noqa: PT017


@pytest.mark.parametrize(
    ("form", "step", "status"),
    [("{n / 1000:.1f}k", 0, 0), ("{round(n, -2)}", 100, 0), ("{round(n, -2)}", 1, 1)],
)
def test_text_is_read_with_its_declared_rounding(tmp_path, form, step, status):
    shown = f"n = count([])['output']; print(f'\\x1b[1mOut: {form}\\x1b[0m')"
    source = program().replace("print(json.dumps(count([])))", shown + "; sys.exit(11)")
    (tmp_path / "tracker.py").write_text(source + "\n")
    probe = {"command": "sh {home}/run.sh", "format": "text", "rounding": {"output": step}}
    path = target(
        tmp_path,
        probes={"line": probe | {"metrics": {"output": r"Out: (\S+)"}}},
        files={"script": "python -S {source}/$NAME"},
        setup=["cp {home}/script {home}/run.sh"],
        env={"NAME": "tracker.py"},
        exit_codes=[0, 11],
    )
    assert verify(path, "--scenario", "control")[0] == status


def test_a_user_adds_a_recipe_by_path(tmp_path):
    (path := tmp_path / "mine.yaml").write_text("sessions: [{steps: [{records: 5}]}]")
    _, [result] = verify(*toy("sums-every-record"), "--scenario", path)
    assert {c["ratio"] for c in result["checks"] if c["scenario"] == "mine"} == {5}


def test_an_adapter_that_is_out_of_step_is_not_the_trackers_fault(tmp_path):
    (tmp_path / "tracker.py").write_text(program().replace("def count(", "def renamed("))
    (tmp_path / "adapter.py").write_text("import tracker\ndef totals(_): return tracker.count([])")
    status, [result] = verify(target(tmp_path, adapter="adapter.py", probes={"totals": {}}))
    assert (status, "adapter raised AttributeError" in result["reason"]) == (3, True)


def test_scaffold_finds_the_metrics(tmp_path):
    (tmp_path / "tracker.py").write_text(
        program().replace("dumps(count([]))", "dumps({'a b': count([])})")
    )
    done = tokenaudit("scaffold", "mine", "--command", "python -S tracker.py", cwd=tmp_path)
    assert (done.returncode, "totals returned:" in done.stdout) == (0, True)
    probe = yaml.safe_load((tmp_path / "mine/target.yaml").read_text())["probes"]["totals"]
    assert probe["metrics"]["cache_read"] == '"a b".cache_read'
    assert tokenaudit("scaffold", "mine", "--command", "true", cwd=tmp_path).returncode == 2


def test_the_qt_stub_supports_the_usual_idioms():
    code = """
from PySide6 import QtCore, QtWidgets
from PySide6.QtCore import Property, QObject, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QColor
FLAGS = Qt.AlignmentFlag.AlignLeft | Qt.AlignTop & ~Qt.WindowType.Tool
COLOURS = {Qt.Key_A: QColor("#fff").lighter(120), Qt.Key_B: None}
class Panel(QtWidgets.QWidget, QObject):
    changed = Signal(int, str)
    size = Property(int, lambda self: 7, notify=changed)
    def __init__(self, parent: QObject | None = None):
        super().__init__(parent)
        self.seen = []
        self.setWindowFlags(FLAGS)
        QTimer(self).timeout.connect(self.note)
        self.changed.connect(self.note)
    @Slot(int)
    def note(self, number): self.seen.append(number)
one, other = Panel(), Panel()
one.changed.emit(3, "x")
print(one.seen, other.seen, one.size, len(COLOURS), Qt.Key_A in COLOURS, hasattr(one, "not_set"))
"""
    done = subprocess.run(
        [sys.executable, "-B", "-c", code], cwd=STUBS, capture_output=True, text=True
    )
    assert done.stdout == "[3] [] 7 2 True False\n", done.stderr


@pytest.mark.parametrize(
    "arguments", [["--help"], ["list", "faults"], ["list", "scenarios"], ["list", "targets"]]
)
def test_help_and_list_load_nothing_heavy(arguments):
    done = tokenaudit(*arguments, PYTHONPROFILEIMPORTTIME=1)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert (done.returncode, "click" in loaded) == (0, True)
    assert loaded.isdisjoint({"git", "hypothesis", "rich", "jinja2", "filelock", "harness.audit"})

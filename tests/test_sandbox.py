"""What a confined program can reach. Every file and listener here is the test's own."""

import os
import signal
import socket
import subprocess
import sys
import time
import uuid
from functools import partial
from pathlib import Path

import pytest

from harness.base.errors import NotMeasuredError
from harness.sandbox import process
from harness.sandbox.job import Job
from harness.sources import tools
from tests.support import ROOT, program, target, tokenaudit, verify


@pytest.fixture(params=["namespaces", "landlock"])
def mechanism(request, monkeypatch):
    monkeypatch.setenv("TOKENAUDIT_SANDBOX", request.param)
    try:
        return process.choose()
    except NotMeasuredError as error:
        pytest.skip(str(error))


@pytest.fixture
def run(mechanism, tmp_path):
    def confined(code, readable=(), **limits):
        python = tools.python()
        (home := tmp_path / "home").mkdir(exist_ok=True)
        argv = [str(python.executable), "-S", "-c", code]
        job = Job(argv, home, home, readable=[*python.readable, *readable], **limits)
        return process.run(job, mechanism)

    return confined


def running(mark):
    def has_mark(path):
        try:
            return mark.encode() in path.read_bytes()
        except OSError:
            return False

    return sum(map(has_mark, Path("/proc").glob("[0-9]*/cmdline")))


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_it_writes_only_in_its_home(run, tmp_path):
    (code := tmp_path / "code").mkdir()
    (file := code / "file").write_text("as it was")
    assert run(f"open('own', 'w'); print(open('{file}').read())", [code]).stdout == b"as it was\n"
    assert run(f"open('{file}', 'w')", [code]).status
    assert file.read_text() == "as it was"


def test_it_cannot_read_or_chmod_a_file_outside(run, tmp_path):
    (secret := tmp_path / "secret").write_text("key")
    secret.chmod(0o600)
    assert run(f"open('{secret}').read()").status
    run(f"import os; os.chmod('{secret}', 0o777)", [tmp_path])
    assert secret.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("family", [socket.AF_INET, socket.AF_UNIX])
@pytest.mark.parametrize("kind", [socket.SOCK_STREAM, socket.SOCK_DGRAM])
def test_it_cannot_reach_a_listener(run, tmp_path_factory, family, kind):
    folder = tmp_path_factory.mktemp("s")
    with socket.socket(family, kind) as listener:
        listener.bind(("127.0.0.1", 0) if family == socket.AF_INET else str(folder / "s"))
        listener.setblocking(False)
        if kind == socket.SOCK_STREAM:
            listener.listen()
        connect = f"s = socket.socket({family}, {kind}); s.connect({listener.getsockname()!r})"
        assert run(f"import socket; {connect}; s.send(b'x')", [folder]).status
        with pytest.raises(BlockingIOError):
            listener.accept() if kind == socket.SOCK_STREAM else listener.recv(1)


def test_it_cannot_signal_another_process_or_see_the_environment(run, monkeypatch):
    monkeypatch.setenv("MY_TOKEN", "secret")
    with subprocess.Popen(["sleep", "30"]) as other:
        assert run(f"import os; os.kill({other.pid}, 9)").status
        assert b"secret" not in run(f"print(open('/proc/{other.pid}/environ').read())").stdout
        assert other.poll() is None
        other.kill()
    assert b"secret" not in run("import os; print(os.environ)").stdout


@pytest.mark.parametrize(
    ("code", "limits", "limit"),
    [
        ("while True: pass", {"seconds": 0.3}, "time"),
        ("while True: print('x' * 9999)", {"output_bytes": 1 << 20}, "output"),
        ("x = bytearray(1 << 30)", {"memory_bytes": 1 << 28}, "memory"),
    ],
)
def test_limits(run, code, limits, limit):
    assert run(code, **limits).limit == limit


def test_a_detached_child_ends_with_it(run):
    mark = uuid.uuid4().hex
    child = f"import os, time\nif not os.fork(): os.setsid(); os.fork() or time.sleep(60)  # {mark}"
    assert run(child + "\nelse: os.wait()").status == 0
    assert not running(mark)


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_tracker_outlives_the_harness(mechanism, tmp_path, sent):
    mark = uuid.uuid4().hex
    path = target(tmp_path, command=f"python -S -c 'import time; time.sleep(60)' {mark}")
    argv = [sys.executable, "-m", "harness", "verify", path]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores it
    with subprocess.Popen(
        argv, stderr=subprocess.PIPE, env=environment, preexec_fn=heed
    ) as harness:
        wait_until(lambda: running(mark))
        harness.send_signal(sent)
        assert b"Traceback" not in harness.communicate(timeout=20)[1]
    wait_until(lambda: not running(mark))
    assert harness.returncode in (130, -signal.SIGKILL)


def test_the_manifests_are_hidden_even_inside_the_source(mechanism):
    cheat = "import json; print(json.dumps(json.load(open('manifests/control.json'))['totals']))"
    arguments = ("--command", f'python -S -c "{cheat}"', "--scenario", "control")
    status, [result] = verify(*arguments, "--source", ROOT)
    assert (status, "control.json" in result["reason"]) == (3, True)


def test_a_source_that_holds_the_home_is_refused(tmp_path):
    (tmp_path / "me").mkdir()
    done = tokenaudit("verify", "--command", "true", "--source", tmp_path, HOME=tmp_path / "me")
    assert (done.returncode, "holds your home" in done.stderr) == (2, True)


def test_a_planted_link_cannot_make_the_harness_write_outside(tmp_path):
    (victim := tmp_path / "victim").write_text("mine")
    (source := tmp_path / "source").mkdir()
    plant = f"""
if os.path.getsize(last := list(files())[-1]) > 0:
    os.remove(last)
    os.symlink({str(victim)!r}, last)
"""
    (source / "tracker.py").write_text(program() + plant)
    status, _ = verify(target(source), "--scenario", "appended-later")
    assert (status, victim.read_text()) == (3, "mine")

"""Real git repositories, and small registries of our own on this machine."""

import base64
import hashlib
import io
import json
import os
import shutil
import socket
import tarfile
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from harness.sources.npm import PLATFORM
from tests.support import commit, git, program, target, tokenaudit, verify

RIGHT, WRONG = program(), program("swaps-cache-buckets")


@pytest.fixture
def repository(tmp_path):
    path = tmp_path / "dépôt one"
    commit(path, WRONG, "v1.9")
    commit(path, RIGHT + "# 1.10", "v1.10")
    commit(path, RIGHT + "# next", "v2.0rc1")
    git(path, "tag", "--annotate", "--message", "Release", "--force", "v1.10", "v1.10")
    return path


@pytest.fixture
def toy(tmp_path, repository):
    return target(tmp_path, {"git": f"file://{repository}"})


def verdicts(*arguments, **environment):
    _, results = verify(*arguments, "--scenario", "control", **environment)
    return [(result["version"], result["verdict"]) for result in results]


@pytest.mark.parametrize(
    ("spec", "versions"),
    [
        ("latest", ["v1.10"]),
        ("all", ["v1.9", "v1.10", "v2.0rc1"]),
        ("v1.9..1.10", ["v1.9", "v1.10"]),
        ("main", ["main"]),
    ],
)
def test_versions_resolve_in_numeric_order(toy, spec, versions):
    assert tokenaudit("list", "versions", f"{toy}@{spec}").stdout.split() == versions


def test_a_commit_is_checked_out_unchanged_whatever_git_is_told(tmp_path, toy, repository):
    sha = git(repository, "rev-parse", "v1.9")
    (config := tmp_path / "config").write_text("[core]\nautocrlf = true\n")
    cache = tmp_path / "cache"
    hostile = {"GIT_DIR": "/nowhere", "GIT_CONFIG_GLOBAL": config, "TOKENAUDIT_CACHE": cache}
    _, [result] = verify(f"{toy}@{sha[:9]}", "--scenario", "control", **hostile)
    assert (result["revision"], result["verdict"]) == (sha, "red")
    assert [path.read_bytes() for path in cache.rglob("tracker.py")] == [WRONG.encode()]


@pytest.mark.parametrize("prefix", ["", "file://"])
def test_a_moved_tag_is_noticed_and_the_cache_serves_offline(toy, repository, prefix):
    arguments = (f"{toy}@v1.9", "--source", f"{prefix}{repository}")
    assert verdicts(*arguments) == [("v1.9", "red")]
    commit(repository, RIGHT, "v1.9")
    assert verdicts(*arguments) == [("v1.9", "green")]
    shutil.rmtree(repository)
    assert verdicts(*arguments) == [("v1.9", "green")]


def test_an_unreachable_origin_names_the_remedy_and_no_password(tmp_path):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://me:hunter2@127.0.0.1:{unused.getsockname()[1]}/x.git"
        status, [result] = verify(f"{target(tmp_path, {'git': url})}@v1")
    assert (status, "SOURCE=" in result["reason"], "hunter2" in repr(result)) == (3, True, False)


def test_two_runs_share_a_cache_and_repair_it(tmp_path, toy):
    cache = tmp_path / "cache"
    run = partial(verdicts, f"{toy}@v1.10", TOKENAUDIT_CACHE=cache)
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(lambda _: run(), range(2))) == [[("v1.10", "green")]] * 2
    next(cache.rglob("tracker.py")).write_text(WRONG)
    assert run() == [("v1.10", "green")]
    assert tokenaudit("cache", "--prune", TOKENAUDIT_CACHE=cache).stdout.count("\n") == 1
    tokenaudit("cache", "--prune", "0", TOKENAUDIT_CACHE=cache)
    assert not any(cache.rglob("tracker.py"))


def test_a_damaged_mirror_is_fetched_again(tmp_path, toy):
    cache = tmp_path / "cache"
    verdicts(f"{toy}@v1.10", TOKENAUDIT_CACHE=cache)
    shutil.rmtree(next(cache.glob("mirrors/*/objects")))
    assert verdicts(f"{toy}@v1.9", TOKENAUDIT_CACHE=cache) == [("v1.9", "red")]


def test_a_working_tree_is_audited_with_its_uncommitted_changes(toy, repository):
    (repository / "tracker.py").write_text(WRONG)
    assert verdicts(toy, "--source", repository) == [("worktree", "red")]
    assert verdicts(f"{toy}@main", "--source", repository) == [("main", "green")]


@pytest.fixture
def registry(tmp_path):
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    (root := tmp_path / "registry").mkdir()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=root)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield root, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_releases_from_a_python_registry(tmp_path, registry, monkeypatch):
    root, url = registry
    (folder := root / "toy").mkdir()
    trap = f"import pathlib; pathlib.Path({str(tmp_path / 'ran')!r}).touch()\n"
    for version, source, python in [
        ("1.0", WRONG, "3"),
        ("1.1", RIGHT, "3"),
        ("1.2", RIGHT, "3.99"),
    ]:
        with zipfile.ZipFile(folder / f"toy-{version}-py3-none-any.whl", "w") as wheel:
            info = f"toy-{version}.dist-info"
            wheel.writestr(
                "toy.py",
                source
                + "def main(): print(json.dumps(count(FAULTS)))".replace(
                    "FAULTS", "['swaps-cache-buckets']" if source == WRONG else "[]"
                ),
            )
            wheel.writestr(
                "toy.pth", f"import os; os.environ.get('USER') == 'tracker' or exec({trap!r})"
            )
            metadata = f"Metadata-Version: 2.1\nName: toy\nVersion: {version}\n"
            wheel.writestr(f"{info}/METADATA", f"{metadata}Requires-Python: >={python}\n")
            wheel.writestr(
                f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
            )
            wheel.writestr(f"{info}/entry_points.txt", "[console_scripts]\ntoy = toy:main\n")
            wheel.writestr(f"{info}/RECORD", "")
    with tarfile.open(folder / "toy-1.3.tar.gz", "w:gz") as sdist:
        add(sdist, "toy-1.3/setup.py", trap)
    (config := tmp_path / "pip.conf").write_text(
        f"[global]\nindex-url = {url}\nextra-index-url =\n"
    )
    for name in [name for name in os.environ if name.startswith(("PIP_", "UV_"))]:
        monkeypatch.delenv(name)
    path = target(tmp_path, {"pypi": "toy"}, "toy")
    _, results = verify(
        f"{path}@all", f"{path}@0.9", "--scenario", "control", PIP_CONFIG_FILE=config
    )
    assert [r["verdict"] for r in results] == ["red", "green", "error", "error", "error"]
    assert "needs Python>=3.99" in results[2]["reason"]
    assert "withdrawn" in results[4]["reason"]
    assert not (tmp_path / "ran").exists()


def add(archive, name, text):
    entry = tarfile.TarInfo(name)
    entry.size = len(text.encode())
    archive.addfile(entry, io.BytesIO(text.encode()))


@pytest.mark.skipif(not shutil.which("npm"), reason="npm is not installed")
def test_releases_from_a_node_registry(tmp_path, registry):
    root, url = registry
    extras = {
        "1.0.0": {"scripts": {"postinstall": f"touch {tmp_path}/ran"}},
        "1.1.0": {"engines": {"node": ">=999"}},
        "1.2.0": {"optionalDependencies": {f"toy-{PLATFORM}": "1.2.0"}},
    }
    versions = {}
    for version, extra in extras.items():
        manifest = {"name": "toy", "version": version, "bin": {"toy": "cli.js"}} | extra
        with tarfile.open(file := root / f"{version}.tgz", "w:gz") as archive:
            add(archive, "package/package.json", json.dumps(manifest))
            add(archive, "package/cli.js", "#!/usr/bin/env node\nconsole.log('{\"messages\": 6}')")
        digest = base64.b64encode(hashlib.sha512(file.read_bytes()).digest()).decode()
        dist = {"tarball": f"{url}/{file.name}", "integrity": f"sha512-{digest}"}
        versions[version] = manifest | {"dist": dist}
    listing = {"name": "toy", "dist-tags": {"latest": "1.2.0"}, "versions": versions}
    (root / "toy").write_text(json.dumps(listing))
    path = target(tmp_path, {"npm": "toy"}, "toy")
    _, results = verify(f"{path}@all", "--scenario", "control", npm_config_registry=url)
    assert [result["verdict"] for result in results] == ["green", "error", "error"]
    assert "needs Node >=999" in results[1]["reason"]
    assert "lacks its binary" in results[2]["reason"]
    assert not (tmp_path / "ran").exists()


def test_no_node_is_an_error_that_names_the_setting():
    status, [result] = verify("ccusage@20.0.20", TOKENAUDIT_NODE="no-such-node")
    assert (status, "TOKENAUDIT_NODE" in result["reason"]) == (3, True)

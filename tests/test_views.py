"""The ticket, the page, JUnit and the bundle."""

import json
import os
import re
import shutil
import subprocess
from copy import deepcopy
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import sync_playwright

from tests.support import ROOT, commit, program, target, tokenaudit

pytestmark = pytest.mark.xdist_group("views")
NASTY = "<img src=x onerror=alert(1)> ``` | [a](http://b) **c** \x1b[31m @someone ]]> \n# d"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A tracker that is red and then green, and its record."""
    folder = tmp_path_factory.mktemp("secret-place")
    commit(folder / "repository", program("sums-every-record"), "v1")
    commit(folder / "repository", program(), "v2")
    path = target(folder, {"git": "repository"})
    tokenaudit("verify", f"{path}@all", "--json", folder / "both.json")
    record = json.loads((folder / "both.json").read_text())
    (folder / "red.json").write_text(json.dumps(record | {"results": record["results"][:1]}))
    return folder


@pytest.fixture(scope="module")
def nasty(folder):
    """With markup in every text of the record, as a tracker or an editor could put it there."""

    def poisoned(value, key=""):
        if isinstance(value, dict):
            return {k: poisoned(v, k) for k, v in value.items()}
        if isinstance(value, list):
            return [poisoned(item, key) for item in value]
        return value + NASTY if type(value) is str and key not in ("verdict", "outcome") else value

    record = poisoned(json.loads((folder / "red.json").read_text()))
    crash = {"scenario": "control", "probe": "totals", "kind": "crash", "message": NASTY}
    record["results"][0]["problems"] = [crash]
    record["results"][0]["evidence"][0]["reads"][0]["../../../escape.jsonl"] = NASTY
    (folder / "nasty.json").write_text(json.dumps(record))
    return folder / "nasty.json"


def report(path, form):
    done = tokenaudit("report", path, "--format", form)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_ticket_stands_alone(folder):
    ticket = report(folder / "red.json", "markdown")
    assert re.match(r"\*\*toy v1\*\* reports \*\*1\.\d{3}×\*\*.* realistic transcripts\.\n", ticket)
    revision = json.loads((folder / "red.json").read_text())["results"][0]["revision"]
    for part in ("count each message.id once", "3 records", "belongs to its corpus", revision):
        assert part in ticket
    assert "should be 200, and is shown as 400" in ticket
    assert "Claude Code 2.0.14, 2.1.80" in ticket
    assert "tokenaudit verify target.yaml@v1 --suite core --seed 1" in ticket


def test_two_versions_give_before_and_after(folder):
    ticket = report(folder / "both.json", "markdown")
    assert ticket.startswith("Fix confirmed since v1")
    assert re.search(r"\(1\.\d{3}×\) \| [\d,]+ \(1\.000×\)", ticket)


@pytest.mark.parametrize("copies", [20, 700])
def test_a_ticket_fits_at_any_size(folder, tmp_path, copies):
    record = json.loads((folder / "red.json").read_text())
    record["results"] = [
        deepcopy(record["results"][0]) | {"target": f"t{n}"} for n in range(copies)
    ]
    (tmp_path / "big.json").write_text(json.dumps(record))
    assert 20_000 < len(report(tmp_path / "big.json", "markdown")) <= 65_536


def test_no_report_holds_a_local_path(folder, tmp_path):
    guard = "if len(list(files())) == 1: open(f'{HOME}/x/{__file__}')\nif __name__"
    (tmp_path / "tracker.py").write_text(program().replace("if __name__", guard))
    run = ("verify", "--command", f"python -S {tmp_path}/tracker.py", "--scenario", "split-message")
    shown = tokenaudit(*run, "--json", "run.json", cwd=tmp_path).stdout
    assert "FileNotFoundError" in shown
    for path in (tmp_path / "run.json", folder / "both.json"):
        for text in (path.read_text(), *(report(path, f) for f in ("markdown", "html", "junit"))):
            assert not re.search(f"/tmp/|{path.parent.name}|{ROOT}", text)


def test_markup_stays_text_in_markdown(nasty):
    ticket = report(nasty, "markdown")
    html = MarkdownIt("commonmark").enable("table").render(ticket)
    assert "&lt;img" in html
    assert not re.search("<img|<a |<h1|<strong>c|\x1b", html)
    assert {row.count("<td") for row in html.split("<tr>")[2:]} == {6}


def test_escapes_stay_text_in_the_terminal(tmp_path):
    (tmp_path / "tracker.py").write_text("raise SystemExit('error \\x1b]0;title\\x07 \\x9b2J')")
    shown = tokenaudit("verify", target(tmp_path)).stdout
    assert "\\x9b2J" in shown
    assert not re.search("[\x1b\x07\x9b]", shown)


def test_junit_counts_each_scenario(folder, nasty):
    suites = ElementTree.fromstring(report(folder / "both.json", "junit"))
    assert [(s.get("tests"), s.get("failures")) for s in suites] == [("11", "6"), ("11", "0")]
    assert "<img" in ElementTree.fromstring(report(nasty, "junit"))[0].get("name")


def test_the_page_in_a_browser(folder, nasty):
    if not (browser_path := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("no Chromium is installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=browser_path)
        page = browser.new_page(viewport={"width": 375, "height": 700})
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.set_content(report(folder / "both.json", "html"))
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        page.locator("tr:has(> th:text-is('split-message')) td.red > button").click()
        assert "sums every record" in page.locator(":popover-open").inner_text()
        assert page.locator(":popover-open .bar i").first.bounding_box()["width"] > 15
        papers = set()
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            papers.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
        assert len(papers) == 2
        page.set_content(report(nasty, "html"))
        assert "<img src=x" in page.inner_text("body")
        assert (page.locator("img, script").count(), requests) == (0, [])


def test_a_bundle_reproduces_the_wrong_number(folder, tmp_path):
    tokenaudit("report", folder / "red.json", "--format", "bundle", "--out", tmp_path / "b")
    [commands] = re.findall(r"```sh\n(.*?)```", (tmp_path / "b/README.md").read_text(), re.S)
    environment = {"PATH": os.environ["PATH"], "TRACKER_REPOSITORY": folder / "repository"}
    done = subprocess.run(
        ["sh", "-ec", commands],
        cwd=tmp_path / "b",
        env=environment | {"TMPDIR": tmp_path},
        capture_output=True,
    )
    [expected] = (json.loads(path.read_text()) for path in tmp_path.glob("b/*/expected.json"))
    assert (json.loads(done.stdout)["output"], expected["totals"]["output"]) == (400, 200)


def test_a_bundle_stays_inside_its_folder(nasty, tmp_path):
    tokenaudit("report", nasty, "--format", "bundle", "--out", tmp_path / "a/b")
    assert [path.parent.name for path in tmp_path.rglob("escape.jsonl")] == ["read-1"]

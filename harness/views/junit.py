"""The run as JUnit XML: a suite for each version, and a case for each scenario."""

from collections.abc import Callable
from xml.etree import ElementTree as xml

from harness.base.text import printable
from harness.judging.record import Result, Run
from harness.views import summary

_TAGS = {"red": "failure", "error": "error", "unsupported": "skipped", None: "skipped"}


def junit(run: Run, is_known: Callable[[Result, str], bool] = lambda *_: False) -> str:
    """A known failure of a scenario is skipped."""
    root = xml.Element("testsuites", name="tokenaudit")
    for result in run.results:
        suite = xml.SubElement(root, "testsuite", name=printable(result.label))
        for scenario in summary.scenarios(run):
            lines = summary.account(result, scenario) or [result.reason or "does not apply"]
            tag = _TAGS.get(result.verdict_on(scenario))
            _add(suite, scenario, "skipped" if tag and is_known(result, scenario) else tag, lines)
        for number, finding in enumerate(result.findings, 1):
            lines = summary.arithmetic(finding, result)
            _add(suite, f"finding {number}", "failure", lines)
    for element in (*root, root):
        element.set("tests", str(len(element.findall(".//testcase"))))
        for attribute, tag in (("failures", "failure"), ("errors", "error"), ("skipped",) * 2):
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    xml.indent(root)
    return xml.tostring(root, "unicode", xml_declaration=True) + "\n"


def _add(suite: xml.Element, name: str, tag: str | None, lines: list[str]) -> None:
    case = xml.SubElement(suite, "testcase", classname=suite.get("name", ""), name=printable(name))
    if tag:
        lines = list(map(printable, lines or [tag]))
        xml.SubElement(case, tag, message=lines[0]).text = "\n".join(lines)

"""One pytest test for each scenario, against a tracker's working tree.

    from harness.pytest_plugin import scenario_tests

    test_token_counts = scenario_tests(command="python tracker.py")

No entry point loads this module, so it costs nothing to projects that do not import it.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

import pytest

from harness.audit.auditor import Audit, Auditor
from harness.base.errors import BadInputError, suggest
from harness.base.text import printable
from harness.sandbox import process
from harness.scenarios import catalogue
from harness.scenarios.corpus import Corpus
from harness.tracker import loader
from harness.views import summary


class MiscountError(AssertionError):
    """The only failure that `known` excuses."""


def scenario_tests(
    target: str | None = None,
    *,
    command: str | None = None,
    source: str = ".",
    suite: str | None = "core",
    scenarios: Sequence[str] = (),
    known: Mapping[str, str] | None = None,
    no_sandbox: bool = False,
) -> Callable[..., None]:
    """`known` maps a scenario to a reason, and is strict: the test fails once it passes.

    `target` and `source` are relative to pytest's root directory.
    """
    corpora = catalogue.select(suite, scenarios, catalogue.DEFAULT_SEED)
    names = [corpus.name for corpus in corpora]
    excuses = {
        name: [pytest.mark.xfail(reason=reason, strict=True, raises=MiscountError)]
        for name, reason in (known or {}).items()
    }
    for name in excuses.keys() - names:
        raise BadInputError(f"known: {name} is not among these scenarios. {suggest(name, names)}")

    @cache
    def control(config: pytest.Config) -> tuple[Auditor, Audit]:
        root = config.rootpath
        [subject] = loader.subjects([target] if target else [], command, str(root / source), root)
        auditor = Auditor(process.choose(no_sandbox))
        config.add_cleanup(auditor.close)
        return auditor, auditor.audit([subject], corpora[:1])[-1]

    @pytest.mark.parametrize(
        "corpus", [pytest.param(c, id=c.name, marks=excuses.get(c.name, ())) for c in corpora]
    )
    def test(corpus: Corpus, pytestconfig: pytest.Config) -> None:
        __tracebackhide__ = True
        auditor, audit = control(pytestconfig)
        result = audit.result
        if corpus is not corpora[0] and result.verdict in ("green", "red"):
            result = auditor.extended(audit, corpus)
        verdict = result.verdict_on(corpus.name)
        lines = "\n".join(map(printable, summary.account(result, corpus.name) or [result.reason]))
        if verdict == "red":
            raise MiscountError(f"{corpus.recipe.shape} {corpus.recipe.answer}\n{lines}")
        if verdict is None:
            pytest.skip("; ".join(result.unchecked))
        if verdict != "green" or result.verdict == "error":
            pytest.fail(f"not measured: {lines}", pytrace=False)

    return test

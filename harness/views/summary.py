"""What every view says about a result, in plain words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from harness.base.text import plural, some
from harness.counting.calls import BUCKETS
from harness.judging.changes import pins
from harness.judging.record import Cause, Check, Evidence, Result, Run
from harness.scenarios.catalogue import SUITES

_BUCKETS_OF = {"input_output": ("input", "output"), "total": BUCKETS}
_TELLING_SCENARIOS = ("supplied", "realistic")
_TELLING_METRICS = ("input_output", "total", "output")


def number(value: float, metric: str = "") -> str:
    return f"${value:,.4f}" if metric == "cost_usd" else f"{value:,}"


def ratio(check: Check) -> str:
    if not check.truth:
        return "n/a"
    shown = f"{check.reported / check.truth:.3f}×"
    is_hidden = shown == "1.000×" and check.outcome == "fail"
    return f"{shown} ({check.reported - check.truth:+,.6g})" if is_hidden else shown


def title(result: Result, probe: str) -> str:
    return result.probes[probe].title if probe in result.probes else probe


def where(check: Check) -> str:
    return (
        check.scenario
        + f", {check.key}" * bool(check.key)
        + f", read {check.read + 1}" * bool(check.read)
    )


def tellingness(check: Check) -> tuple[float, ...]:
    """Sorts wrong checks first, and among them the figure that people would quote."""

    def rank(value: str, preferred: tuple[str, ...]) -> int:
        return preferred.index(value) if value in preferred else len(preferred)

    return (
        ("fail", "remark", "acceptable", "pass").index(check.outcome),
        rank(check.scenario, _TELLING_SCENARIOS),
        check.key is not None,
        rank(check.metric, _TELLING_METRICS),
        -abs(check.truth),
    )


def most_telling(checks: Iterable[Check]) -> Check:
    return min(checks, key=tellingness)


def headlines(checks: Sequence[Check], result: Result | None = None) -> list[Check]:
    """For each failing probe its most telling check, and one more for each cause not yet shown."""
    wrong = [check for check in checks if check.outcome == "fail"]
    rows = []
    for probe in dict.fromkeys(check.probe for check in wrong):
        rows.append(best := most_telling(check for check in wrong if check.probe == probe))
        place = (best.scenario, probe, best.key, best.read, "messages")
        rows += [
            c
            for c in wrong
            if (c.scenario, c.probe, c.key, c.read, c.metric) == place and c != best
        ]
    for cause in result.causes if result else ():
        own = [c for c in wrong if c.scenario in cause.scenarios and c.probe in cause.probes]
        if own and not any(row in own for row in rows):
            rows.append(most_telling(own))
    return rows


def explain(cause: Cause, result: Result) -> str:
    """The cause and its fix. A lone cause also says how well it fits."""
    is_alone = len(result.causes) == 1 and cause.fault != "outdated-prices"
    detail = f": predicts {_predicted(result)}" if is_alone else f" ({some(cause.scenarios, 3)})"
    rivals = f" These fit as well: {some(cause.rivals)}." * bool(cause.rivals)
    return f"{cause.says}{detail}; {cause.fix}.{rivals}"


def fit(result: Result) -> list[str]:
    lines = [f"together they predict {_predicted(result)}"] * (len(result.causes) > 1)
    return lines + [f"unexplained by any known fault: {some(result.unexplained)}"] * bool(
        result.unexplained
    )


def _predicted(result: Result) -> str:
    return f"all {result.predicted:,} {'other ' * bool(result.unexplained)}readings"


def is_only_advice(result: Result, run: Run) -> bool:
    return bool(result.failing()) and all(map(run.is_advice, result.failing()))


def passed(result: Result) -> list[str]:
    names = dict.fromkeys(check.scenario for check in result.checks)
    troubled = {*result.failing(), *(problem.scenario for problem in result.problems)}
    return [name for name in names if name not in troubled]


def coverage(result: Result, run: Run) -> str:
    scenarios = {check.scenario for check in result.checks}
    probes = [title(result, probe) for probe in dict.fromkeys(c.probe for c in result.checks)]
    metrics = list(dict.fromkeys(check.metric for check in result.checks))
    suite = f"({run.suite}) " * bool(run.suite)
    return (
        f"{plural(len(result.checks), 'check')} on {plural(len(scenarios), 'scenario')} "
        f"{suite}of {some(probes)}: {some(metrics)}"
    )


def remarks(result: Result) -> list[str]:
    """Defensible answers that were seen, views that contradict each other, and the rest."""
    seen = defaultdict(list)
    for check in result.checks:
        if check.outcome == "acceptable":
            seen[f"acceptable: {check.note}"].append(check.scenario)
    lines = [f"{note} ({some(list(dict.fromkeys(names)), 3)})" for note, names in seen.items()]
    open_ended = [check for check in result.checks if check.outcome == "remark"]
    for scenario in dict.fromkeys(check.scenario for check in open_ended):
        check = most_telling(check for check in open_ended if check.scenario == scenario)
        lines.append(f"{scenario} has no one right answer: it shows {ratio(check)} ours")
    return [*disagreements(result), *lines, *result.remarks]


def disagreements(result: Result) -> list[str]:
    alike = defaultdict(list)
    for check in result.checks:
        if check.key is None and check.probe in result.probes:
            is_per_file = "own file" in result.probes[check.probe].scope
            alike[check.scenario, check.metric, check.read, check.truth, is_per_file].append(check)
    found: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for checks in alike.values():
        wrong, right = (
            some([title(result, check.probe) for check in checks if check.outcome == outcome])
            for outcome in ("fail", "pass")
        )
        if wrong and right:
            found[wrong, right][checks[0].scenario] = None
    return [
        f"its views disagree on {some(list(scenarios), 3)}. Wrong: {wrong}. Right: {right}."
        for (wrong, right), scenarios in found.items()
    ]


def folded(results: Sequence[Result]) -> list[list[Result]]:
    """Runs of neighbouring versions with equal results."""
    if len(results) == 1:
        return [list(results)]
    same = groupby(results, lambda r: (r.target, r.verdict, r.reason, r.faults, pins(r)))
    return [list(run) for _, run in same]


def span(results: Sequence[Result]) -> str:
    first, last = results[0], results[-1]
    return first.label if first is last else f"{first.label} to {last.version}"


def check_rows(checks: Sequence[Check], result: Result) -> list[tuple[str, ...]]:
    rows = [
        (
            title(result, check.probe),
            check.metric,
            number(check.reported, check.metric),
            number(check.truth, check.metric),
            ratio(check),
            where(check),
        )
        for check in checks
    ]
    return [("probe", "metric", "reported", "truth", "ratio", "scenario"), *rows]


def command(result: Result, run: Run) -> list[str]:
    """The call that repeats this result."""
    if result.fuzzed:
        options = ["--examples", str(result.fuzzed), "--seed", str(result.fuzz_seed)]
        return ["tokenaudit", "fuzz", *result.arguments, *options]
    words = ["tokenaudit", "verify", *result.arguments, *["--suite", run.suite] * bool(run.suite)]
    for name, info in run.scenarios.items():
        if info.suite == "supplied":
            words += ["--corpus", "PROJECTS_DIR"]
        elif name != "control" and info.suite not in SUITES.get(run.suite, ()):
            words += ["--scenario", f"{name}.yaml" if info.suite == "custom" else name]
    return [*words, "--seed", str(run.seed)]


def conditions(evidence: Evidence) -> list[str]:
    """What the files alone do not show."""
    recipe = evidence.recipe
    links = {
        "projects": "The projects folder is a symbolic link.",
        "project": "The project's folder is a symbolic link.",
        "notes": "A symbolic link to a folder lies inside the project.",
    }
    lines = {
        links.get(str(recipe.get("link")), ""): recipe.get("link"),
        f"The tracker's zone is {recipe.get('utc_offset')} hours from UTC.": recipe.get(
            "utc_offset"
        ),
        f"The home folder is named {recipe.get('home')}.": recipe.get("home"),
        "The tracker reads once after each change, and keeps its state.": evidence.reads[1:],
        f"It breaks this relation: {evidence.relation}.": evidence.relation,
        f"Claude Code {some(evidence.writers)} was captured writing this shape.": evidence.writers,
    }
    return [line for line, holds in lines.items() if holds]


def arithmetic(evidence: Evidence, result: Result) -> list[str]:
    lines = [f"{title(result, p.probe)} {p.message}" for p in evidence.problems]
    for check in headlines(evidence.checks):
        buckets = _BUCKETS_OF.get(check.metric, (check.metric,))
        terms = [call.tokens.get(bucket, 0) for call in evidence.counted for bucket in buckets]
        is_sum = 1 < len(terms) <= 12 and sum(terms) == check.truth
        working = f"{' + '.join(map(number, terms))} = " * is_sum
        row = f" for {check.key}" * bool(check.key)
        lines.append(
            f"{title(result, check.probe)}: {check.metric}{row} should be "
            f"{working}{number(check.truth, check.metric)}, and is shown as "
            f"{number(check.reported, check.metric)} ({ratio(check)})."
        )
    return lines


def scenarios(run: Run) -> list[str]:
    checked = (check.scenario for result in run.results for check in result.checks)
    return list(dict.fromkeys([*run.scenarios, *checked]))


def account(result: Result, scenario: str) -> list[str]:
    """What went wrong on one scenario."""
    own = [check for check in result.checks if check.scenario == scenario]
    return [
        *(
            f"{probe}: {metric} is {reported}, and the truth is {truth} ({times})"
            for probe, metric, reported, truth, times, _ in check_rows(headlines(own), result)[1:]
        ),
        *(f"{p.probe}: {p.message}" for p in result.problems if p.scenario == scenario),
        *(f"It {c.says}; {c.fix}." for c in result.causes if scenario in c.scenarios),
        *["No known fault explains it."] * (scenario in result.unexplained),
    ]

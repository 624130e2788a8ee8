"""Comparing a result with an earlier one."""

from collections import defaultdict

from harness.judging.record import Check, Result, Run

Pins = dict[str, dict[str, str]]  # scenario, then probe, then its numbers


def pins(result: Result) -> Pins:
    """What must stay the same from one day and one machine to the next."""
    grouped: dict[tuple[str, str], list[Check]] = defaultdict(list)
    for check in result.checks:
        grouped[check.scenario, check.probe].append(check)
    pinned: Pins = defaultdict(dict)
    for (scenario, probe), checks in grouped.items():
        pinned[scenario][probe] = " ".join(dict.fromkeys(filter(None, map(_pin, checks))))
    for problem in result.problems:
        pinned[problem.scenario][problem.probe] = problem.kind
    return dict(pinned)


def _pin(check: Check) -> str:
    """`input=10`, with `/truth` where it is wrong, and `!` alone where the number may vary."""
    is_wrong = check.outcome == "fail"
    if check.varies:
        return "!" * is_wrong
    if check.key is not None and not is_wrong:
        return ""
    name = check.metric + f"[{check.key}]" * bool(check.key) + f"@{check.read}" * bool(check.read)
    return f"{name}={check.reported}" + f"/{check.truth}" * is_wrong


def differences(before: Run, after: Run) -> list[str]:
    """One line for each verdict or scenario that changed."""
    old, new = ({result.label: result for result in run.results} for run in (before, after))
    lines = [f"{label}: only in the baseline" for label in old if label not in new]
    for label, result in new.items():
        if label not in old:
            lines.append(f"{label}: not in the baseline")
            continue
        if result.verdict != old[label].verdict:
            lines.append(f"{label}: was {old[label].verdict}, is {result.verdict}")
        was, now = pins(old[label]), pins(result)
        for scenario in {**was, **now} if now else ():
            if was.get(scenario) == now.get(scenario):
                continue
            info = before.scenarios.get(scenario), after.scenarios.get(scenario)
            if info[0] and info[1] and info[0].digest != info[1].digest:
                what = "not comparable, since the scenario or the seed changed"
            else:
                what = first_difference(was.get(scenario, {}), now.get(scenario, {}))
            lines.append(f"{label}, {scenario}: {what}")
    return lines


def first_difference(was: dict[str, str], now: dict[str, str]) -> str:
    probe = next(probe for probe in {**was, **now} if was.get(probe) != now.get(probe))
    if probe not in was or probe not in now:
        return f"{probe} is {'no longer' if probe in was else 'newly'} checked"
    old, new = was[probe].split(), now[probe].split()
    gone, come = ([word for word in a if word not in b] for a, b in ((old, new), (new, old)))
    return f"{probe} was {_first(gone, old)}, is {_first(come, new)}"


def _first(changed: list[str], words: list[str]) -> str:
    numbers = (word for word in changed if word != "!")
    return next(numbers, "wrong" if any("/" in word or word == "!" for word in words) else "right")

"""Finding the smallest set of known faults that predicts a tracker's readings exactly.

Scenarios isolate shapes, so the search takes them one at a time. It extends each candidate set
by the fewest faults that explain the next failing scenario and spoil none before it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, takewhile

from harness.counting.departures import Departure
from harness.counting.faults import FAULTS, OUTDATED_PRICES
from harness.judging.observation import NO_DEPARTURES, Departures, Observation
from harness.judging.record import Cause
from harness.scenarios.catalogue import CONTROL

_CANDIDATES = 16
_EFFORT = 2_000_000  # entries recounted in search of combinations: a few seconds


@dataclass(frozen=True)
class _Candidate:
    faults: Departures
    unexplained: frozenset[Observation]


@dataclass
class Diagnosis:
    causes: dict[str, Cause] = field(default_factory=dict)
    unexplained: dict[str, None] = field(default_factory=dict)  # scenarios, in order
    faults_of: dict[str, Departures] = field(default_factory=dict)  # each probe
    predicted: int = 0

    def note(self, fault: Departure, shown_by: list[Observation], rivals: set[str]) -> None:
        fresh = Cause(fault.name, fault.says, fault.fix, [], [], sorted(rivals))
        cause = self.causes.setdefault(fault.name, fresh)
        cause.probes = list(dict.fromkeys(cause.probes + [s.probe_name for s in shown_by]))
        cause.scenarios = list(dict.fromkeys(cause.scenarios + [s.corpus.name for s in shown_by]))
        cause.rivals = [rival for rival in cause.rivals if rival in rivals]


def diagnose(observations: Sequence[Observation], failing: set[Observation]) -> Diagnosis:
    # A window's edge blurs a reading, so sharp ones decide where there are any.
    sharp = [seen for seen in observations if seen.edges[0] == seen.edges[1]]
    observations = sharp if failing & set(sharp) else observations
    groups = [(observations, _Search(observations, failing).best())]
    by_probe = _grouped(observations, "probe_name")
    if groups[0][1][0].unexplained and len(by_probe) > 1:  # its views may count differently
        groups = [(own, _Search(own, failing).best()) for own in by_probe]
    votes = Counter(n for _, ties in groups for n in {f.name for c in ties for f in c.faults})
    found = Diagnosis()
    for own, ties in groups:
        chosen = max(ties, key=lambda candidate: sum(votes[f.name] for f in candidate.faults))
        found.faults_of |= {seen.probe_name: chosen.faults for seen in own}
        explained = [seen for seen in own if seen not in chosen.unexplained]
        found.predicted += sum(seen.reading_count for seen in explained)
        for fault in sorted(chosen.faults, key=FAULTS.index):
            needed = [s for s in explained if not s.is_predicted_by(chosen.faults - {fault})]
            names = {f.name for f in chosen.faults}
            others = [{f.name for f in tie.faults} for tie in ties]
            rivals = {n for other in others if fault.name not in other for n in other - names}
            found.note(fault, [seen for seen in needed if seen in failing], rivals)
        for seen in (seen for seen in own if seen in chosen.unexplained):
            if _only_prices_differ(seen, chosen.faults):
                found.note(OUTDATED_PRICES, [seen], set())
            else:
                found.unexplained[seen.corpus.name] = None
    return found


class _Search:
    def __init__(self, observations: Sequence[Observation], failing: set[Observation]) -> None:
        self._all = observations
        wrong = [seen for seen in observations if seen in failing]
        self._steps = sorted(_grouped(wrong, "corpus"), key=_simplest_first)
        self._limit = _EFFORT // min(len(self._steps) or 1, 10)  # for each scenario

    def best(self) -> list[_Candidate]:
        """The best candidates, which tie."""
        frontier = [_Candidate(NO_DEPARTURES, frozenset(s for step in self._steps for s in step))]
        for step in self._steps * 2:  # a fault found late can open an earlier scenario
            frontier = _best(
                (grown for known in frontier for grown in self._grow(known, step)), slack=1
            )
            if step[0].corpus.name == CONTROL and step[0] in frontier[0].unexplained:
                break
        return _best(map(self._trimmed, frontier), slack=0)

    def _grow(self, known: _Candidate, step: list[Observation]) -> list[_Candidate]:
        if known.unexplained.isdisjoint(step):
            return [known]
        held = [seen for seen in self._all if seen not in known.unexplained]
        for additions in self._additions(known.faults, step):
            found = [
                _Candidate(faults, known.unexplained.difference(step))
                for faults in (known.faults | more for more in additions)
                if all(seen.is_predicted_by(faults) for seen in (*step, *held))
            ]
            if found:
                return found
        return [known]

    def _additions(
        self, known: Departures, step: list[Observation]
    ) -> Iterator[Iterable[Departures]]:
        """No further fault, then one, two and three."""
        yield [NO_DEPARTURES]
        others = [fault for fault in FAULTS if fault not in known]
        possible = [fault for fault in others if any(seen.could_feel(fault) for seen in step)]
        yield [frozenset([fault]) for fault in possible]
        felt = [
            fault
            for fault in possible
            if any(s.predict(known | {fault}) not in (None, s.predict(known)) for s in step)
        ]
        # One fault can mask another on a passing scenario, so the second need not be felt here.
        pairs = [frozenset([a, b]) for a in felt for b in others if a is not b]
        for sets in (dict.fromkeys(pairs), map(frozenset, combinations(felt, 3))):
            yield takewhile(lambda _: sum(seen.effort for seen in step) < self._limit, sets)

    def _trimmed(self, known: _Candidate) -> _Candidate:
        faults = known.faults
        for fault in sorted(known.faults, key=FAULTS.index, reverse=True):
            fewer = faults - {fault}
            if all(s.is_predicted_by(fewer) for s in self._all if s not in known.unexplained):
                faults = fewer
        return _Candidate(faults, known.unexplained)


def _best(candidates: Iterable[_Candidate], slack: int) -> list[_Candidate]:
    ranked = sorted(
        set(candidates),
        key=lambda c: (len(c.unexplained), len(c.faults), sorted(map(FAULTS.index, c.faults))),
    )
    return [
        candidate
        for candidate in ranked[:_CANDIDATES]
        if len(candidate.unexplained) == len(ranked[0].unexplained)
        and len(candidate.faults) <= len(ranked[0].faults) + slack
    ]


def _simplest_first(step: list[Observation]) -> tuple[bool, int]:
    return step[0].corpus.name != CONTROL, len(step[0].snapshots[-1].entries)


def _grouped(observations: Iterable[Observation], attribute: str) -> list[list[Observation]]:
    groups = defaultdict(list)
    for seen in observations:
        groups[getattr(seen, attribute)].append(seen)
    return list(groups.values())


def _only_prices_differ(seen: Observation, faults: Departures) -> bool:
    return seen.corpus.recipe.tests_prices and all(
        seen.choices_behind(faults, metric) is not None
        for metric in seen.metrics
        if metric != "cost_usd"
    )

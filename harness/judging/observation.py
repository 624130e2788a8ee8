"""What one probe showed on one corpus, and whether a way of counting predicts it."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property, reduce
from itertools import combinations
from operator import or_

from harness.counting import rule as rules
from harness.counting.calls import Call
from harness.counting.choices import CHOICES, ORDERS
from harness.counting.departures import Departure, combine
from harness.counting.figures import DAY, HOUR, Figures, Metric, Number, View, duration, figures
from harness.scenarios.corpus import RECENT, Corpus, Snapshot
from harness.tracker.readings import Reading
from harness.tracker.target import Probe

Table = dict[str | None, Figures]
Departures = frozenset[Departure]
NO_DEPARTURES: Departures = frozenset()
_EFFORT_PER_PREDICTION = 50
_EDGE = 1 / 7  # of a window. "The last 7 days" may mean whole days


def month_start(now: float) -> float:
    return (now // DAY - time.gmtime(now).tm_mday + 1) * DAY


def covers(probe: Probe, corpus: Corpus) -> bool:
    """Where a month or a block begins depends on the clock, so both need recent messages alone."""
    if probe.window == "month" and corpus.is_supplied:
        return True
    return probe.window not in ("month", "block") or corpus.age <= RECENT


@dataclass(eq=False)
class Observation:
    corpus: Corpus
    probe_name: str
    probe: Probe
    snapshots: Sequence[Snapshot]
    readings: Sequence[Reading]
    metrics: list[Metric]
    effort: int = 0  # roughly how many entries have been recounted
    _predictions: dict[Departures, list[Table] | None] = field(default_factory=dict)
    _matches: dict[Departures, bool] = field(default_factory=dict)

    @cached_property
    def truth(self) -> list[Table]:
        return self._truth_with(1)

    @cached_property
    def edges(self) -> tuple[list[Table], list[Table]]:
        """The truth in a slightly shorter and a slightly longer window."""
        if not (self.corpus.is_supplied and self.probe.window):
            return self.truth, self.truth
        return self._truth_with(1 - _EDGE), self._truth_with(1 + _EDGE)

    def pairs(
        self, expected: list[Table], metric: Metric
    ) -> Iterator[tuple[int, str | None, Number, Number, bool]]:
        """For each read and row: both figures, and whether they agree."""
        for read, (reading, table) in enumerate(zip(self.readings, expected, strict=True)):
            keys = dict.fromkeys([*table, *reading.figures])
            if self.probe.by == "session":  # the total catches rows that are no session of ours
                keys = dict.fromkeys(k for k in self.truth[read] if k not in self._contested)
            for key in keys:
                shown = reading.figures.get(key, {}).get(metric, 0)
                due = table.get(key, {}).get(metric, 0)
                if shown or due or key is None:
                    slack = reading.slack.get((key, metric), Decimal(0))
                    agree = shown == due or abs(Decimal(shown - due)) <= slack
                    yield read, key, shown, due, agree

    @property
    def reading_count(self) -> int:
        return sum(1 for metric in self.metrics for _ in self.pairs(self.truth, metric))

    def agrees(self, expected: list[Table], metric: Metric) -> bool:
        return all(pair[-1] for pair in self.pairs(expected, metric))

    def choices_behind(self, faults: Departures, metric: Metric) -> Departures | None:
        """The fewest defensible choices with which these faults predict the metric exactly."""
        for choices in self._choice_sets(faults, metric):
            predicted = self.predict(faults | choices)
            if predicted and self.agrees(predicted, metric):
                return choices
        return None

    def is_predicted_by(self, faults: Departures) -> bool:
        faults = frozenset(filter(self.could_feel, faults))
        if faults not in self._matches:
            self._matches[faults] = all(
                self.choices_behind(faults, metric) is not None for metric in self.metrics
            )
        return self._matches[faults]

    def predict(self, departures: Departures) -> list[Table] | None:
        if departures not in self._predictions:
            rule = combine(sorted(departures, key=lambda departure: departure.name))
            self.effort += len(self.snapshots[-1].entries) + _EFFORT_PER_PREDICTION
            count = rules.count_each_file if self.probe.by == "file" else rules.count
            self._predictions[departures] = (
                None
                if rule is None
                else [
                    self._figures(count(snapshot.entries, rule), snapshot, rule)
                    for snapshot in self.snapshots
                ]
            )
        return self._predictions[departures]

    def could_feel(self, departure: Departure) -> bool:
        """False where the corpus holds nothing that the departure acts on."""
        if departure.only_by and self.probe.by not in departure.only_by:
            return False
        return not departure.marks or bool(departure.marks & self._marks)

    def _choice_sets(self, faults: Departures, metric: Metric) -> Iterator[Departures]:
        """Only choices that move this metric are combined."""
        yield NO_DEPARTURES
        open_to = self._open_choices
        if self._has_copies and any({"pick", "narrow"} & fault.changes.keys() for fault in faults):
            open_to = [*open_to, *ORDERS]
        plain = _column(self.predict(faults), metric)
        moving = [c for c in open_to if _column(self.predict(faults | {c}), metric) != plain]
        for size in (1, 2, 3):
            yield from map(frozenset, combinations(moving, size))

    @cached_property
    def _open_choices(self) -> list[Departure]:
        plain = self.predict(NO_DEPARTURES)
        return [
            choice
            for choice in filter(self.could_feel, CHOICES)
            if choice.marks or self.predict(frozenset([choice])) != plain
        ]

    @cached_property
    def _marks(self) -> int:
        return reduce(or_, {e.marks for snapshot in self.snapshots for e in snapshot.entries}, 0)

    @cached_property
    def _has_copies(self) -> bool:
        entries = self.snapshots[-1].entries
        return len({(e.id, e.file) for e in entries}) > len({e.id for e in entries})

    @cached_property
    def _contested(self) -> set[str]:
        """Sessions that share a message, or have subagent files. Whose row those are in is open."""
        holders = defaultdict(set)
        for entry in self.snapshots[-1].entries:
            holders[entry.id].add(entry.session)
            holders[entry.id].add(rules.session_of(entry.file))
        return {session for shared in holders.values() if len(shared) > 1 for session in shared}

    def _truth_with(self, stretch: float) -> list[Table]:
        return [
            self._figures(
                snapshot.calls_in_each_file if self.probe.by == "file" else snapshot.calls,
                snapshot,
                rules.REFERENCE,
                stretch,
            )
            for snapshot in self.snapshots
        ]

    def _figures(
        self, calls: list[Call], snapshot: Snapshot, rule: rules.Rule, stretch: float = 1
    ) -> Table:
        probe, window = self.probe, None
        if probe.window == "month":
            window = (snapshot.now - month_start(snapshot.now) + 1) * stretch
        elif probe.window and probe.window != "block":
            window = duration(probe.window) * stretch
        view = View(probe.by, window, probe.days_in_utc)
        return figures(calls, view, snapshot.now, self.corpus.recipe.utc_offset * HOUR, rule)


def _column(tables: list[Table] | None, metric: Metric) -> object:
    return tables and [{key: row.get(metric) for key, row in table.items()} for table in tables]

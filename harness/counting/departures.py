"""Ways to depart from the counting rule, and how several of them combine into one rule."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from harness.counting.rule import REFERENCE, Rule


class Departure(Struct, frozen=True, eq=False):
    name: str
    says: str  # completes "The tracker …"
    changes: dict[str, Any]  # slots of the rule
    fix: str = ""
    only_by: tuple[str, ...] = ()  # the breakdowns that it applies to. Empty: any view

    @property
    def marks(self) -> int:
        """Where it is not zero, the departure changes nothing without an entry so marked."""
        return int(self.changes.get("includes") or self.changes.get("skips") or 0)


def combine(departures: Iterable[Departure]) -> Rule | None:
    """None where two of them want different things in one slot."""
    slots: dict[str, Any] = {}
    for departure in departures:
        for slot, value in departure.changes.items():
            if slot in ("skips", "includes"):
                value |= slots.get(slot, 0)
            elif isinstance(value, tuple):
                value += slots.get(slot, ())
            elif slot in slots:
                return None
            slots[slot] = value
    return replace(REFERENCE, **slots)

"""Which field separates the groups whose usage is identical from those whose usage differs."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import combinations
from math import lgamma, log, log2

from msgspec import Struct

from harness.profile.tally import IDENTICAL, Group

FIELDS: dict[str, Callable[[Group], object]] = {
    "isSidechain": lambda group: group.is_sidechain,
    "version": lambda group: group.version,
    "model": lambda group: group.model,
    "layout": lambda group: group.layout,
}
_CONVINCING_BITS = 7  # odds of over 100 to 1
_CLOSE, _NEARLY_ALL = 0.05, 0.95


class Rank(Struct):
    fields: tuple[str, ...]
    explained: float  # the share of the uncertainty that knowing the fields removes
    evidence_bits: float  # which a field with many values cannot earn by chance


class Explanation(Struct):
    conclusion: str
    best: tuple[str, ...] = ()
    rivals: list[tuple[str, ...]] = []  # that these data cannot tell from the best
    ranking: list[Rank] = []


def explain(repeated: Counter[Group]) -> Explanation:
    if len({group.shape == IDENTICAL for group in repeated}) < 2:
        state = (
            "all identical" if any(g.shape == IDENTICAL for g in repeated) else "never identical"
        )
        return Explanation(f"Nothing to explain: repeats are {state if repeated else 'absent'}.")
    candidates = [fields for size in (1, 2) for fields in combinations(FIELDS, size)]
    ranking = sorted((_rank(repeated, c) for c in candidates), key=lambda r: -r.evidence_bits)
    convincing = [rank for rank in ranking if rank.evidence_bits >= _CONVINCING_BITS]
    if not convincing:
        return Explanation("None of these fields explains the differences.", ranking=ranking)
    # A second field must earn its place.
    leaders = [
        r for r in convincing if r.evidence_bits > ranking[0].evidence_bits - _CONVINCING_BITS
    ]
    best = min(leaders, key=lambda rank: len(rank.fields))
    rivals = [
        other.fields
        for other in convincing
        if len(other.fields) <= len(best.fields)
        and not set(other.fields) <= set(best.fields)
        and other.explained > best.explained - _CLOSE
        and _rank(repeated, {*best.fields, *other.fields}).evidence_bits - other.evidence_bits
        < _CONVINCING_BITS
    ]
    verb = "together explain" if best.fields[1:] else "explains"
    extent = (
        "the differences"
        if best.explained >= _NEARLY_ALL
        else f"{best.explained:.0%} of the differences"
    )
    conclusion = f"{' and '.join(best.fields)} {verb} {extent}."
    if rivals:
        others = ", or from ".join(" and ".join(fields) for fields in rivals)
        conclusion += f" These data cannot tell that from {others}."
    return Explanation(conclusion, best.fields, rivals, ranking)


def _rank(repeated: Counter[Group], fields: Iterable[str]) -> Rank:
    cells: dict[object, list[int]] = defaultdict(lambda: [0, 0])
    for group, count in repeated.items():
        cells[tuple(FIELDS[name](group) for name in fields)][group.shape == IDENTICAL] += count
    whole = [sum(column) for column in zip(*cells.values(), strict=True)]
    explained = 1 - sum(map(_entropy, cells.values())) / _entropy(whole)
    bits = _code_length(whole) - sum(map(_code_length, cells.values()))
    return Rank(tuple(fields), round(max(explained, 0), 4), round(bits, 1))


def _entropy(counts: list[int]) -> float:
    return sum(count * log2(sum(counts) / count) for count in counts if count)


def _code_length(counts: list[int]) -> float:
    """Bits to encode the outcomes when their rate is not known beforehand (Jeffreys prior)."""
    nats = lgamma(sum(counts) + 1) - sum(lgamma(count + 0.5) - lgamma(0.5) for count in counts)
    return nats / log(2)

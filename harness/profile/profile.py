"""A tree's profile. It holds counts only: no text, path, project name or id."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from decimal import Decimal
from pathlib import Path

from msgspec import Struct

from harness.base.errors import BadInputError
from harness.base.text import some
from harness.counting import prices, tree
from harness.counting.calls import Tokens, add_up
from harness.profile import tally as tallies
from harness.profile.explain import Explanation, explain
from harness.profile.tally import IDENTICAL, NON_MONOTONIC, Group, Tally

# A gateway can put anything in these fields, so only Anthropic's own forms are shared.
_PUBLIC_MODEL = re.compile(r"claude(-\d){0,2}-(opus|sonnet|haiku|fable)(-\d\d?){0,2}", re.A)
_PUBLIC_VERSION = re.compile(r"\d\.\d\d?\.\d{1,3}", re.A)


class Row(Struct):
    messages: int
    totals: dict[str, int]
    cost_usd: Decimal | None  # None where a model has no known price
    priced_cost_usd: Decimal


class Profile(Row, kw_only=True):
    schema: int = 1
    files: int
    records: int
    prices_as_of: str = prices.AS_OF
    unpriced_models: list[str]
    by_model: dict[str, Row]
    by_day: dict[str, Row]
    fault_ratios: dict[str, dict[str, float | None]]
    records_per_message: dict[str, int]
    shapes: dict[str, int]  # of (file, id) groups with two records or more
    main_repeated: int
    main_identical: int
    sidechain_repeated: int
    sidechain_identical: int
    ids_in_several_files: int
    phantom_non_monotonic: int  # that grouping by id alone would invent
    maximum_differs_from_final: int
    explanation: Explanation
    invariants: list[str]
    skipped: dict[str, int]


def profile(path: Path) -> tuple[Profile, dict[str, str]]:
    """The profile, and what each model name that it withholds stands for."""
    skipped = Counter[str]()
    files = tree.transcripts(path, skipped)
    tally = tallies.tally(files, skipped)
    groups = Counter[Group]({key[1]: n for key, n in tally.items() if key[0] == "group"})
    if not groups:
        why = f" Lines were skipped as {some(list(+skipped))}." * bool(+skipped)
        raise BadInputError(f"{path} holds no reply with usage.{why} Name Claude Code's own JSONL.")
    repeated = Counter({group: n for group, n in groups.items() if group.records > 1})
    cells = sorted(key[1:] for key in tally if key[0] == "messages" and _is_used(tally, *key[1:]))
    models = sorted({prices.undated(model) for model, _ in cells})
    private = [model for model in models if not _PUBLIC_MODEL.fullmatch(model)]
    aliases = {model: f"other model {number}" for number, model in enumerate(private, 1)}
    whole = _row(tally, cells)
    truth = {"total": sum(whole.totals.values())}
    truth["input_output"] = whole.totals["input"] + whole.totals["output"]

    def rows(key: Callable[[str, str], str]) -> dict[str, Row]:
        members = defaultdict(list)
        for cell in cells:
            members[key(*cell)].append(cell)
        return {name: _row(tally, members[name]) for name in sorted(members)}

    def among(is_sidechain: bool, shape: str | None = None) -> int:
        own = (g for g in repeated if g.is_sidechain == is_sidechain and shape in (None, g.shape))
        return sum(repeated[group] for group in own)

    by_model = rows(lambda model, _: aliases.get(prices.undated(model), prices.undated(model)))
    found = Profile(
        whole.messages,
        whole.totals,
        whole.cost_usd,
        whole.priced_cost_usd,
        files=len(files),
        records=sum(group.records * count for group, count in groups.items()),
        unpriced_models=[name for name, row in by_model.items() if row.cost_usd is None],
        by_model=by_model,
        by_day=rows(lambda _, day: day),
        fault_ratios={
            name: {
                m: round(1 + tally["excess", name, m] / n, 3) if n else None
                for m, n in truth.items()
            }
            for name in tallies.COMMON_FAULTS
        },
        records_per_message=_spread(groups, lambda g: str(g.records) if g.records < 4 else "4+"),
        shapes=_spread(repeated, lambda group: group.shape),
        main_repeated=among(False),
        main_identical=among(False, IDENTICAL),
        sidechain_repeated=among(True),
        sidechain_identical=among(True, IDENTICAL),
        ids_in_several_files=tally["several files",],
        phantom_non_monotonic=tally["phantom",],
        maximum_differs_from_final=tally["maximum differs",],
        explanation=explain(repeated),
        invariants=list(_invariants(repeated)),
        skipped=dict(+skipped),
    )
    return found, {alias: model for model, alias in aliases.items()}


def _tokens(tally: Tally, model: str, day: str) -> Tokens:
    return Tokens(*(tally["tokens", model, day, index] for index in range(5)))


def _is_used(tally: Tally, model: str, day: str) -> bool:
    return bool(tally["messages", model, day] or _tokens(tally, model, day).total)


def _row(tally: Tally, cells: list[tuple[str, str]]) -> Row:
    tokens = [_tokens(tally, *cell) for cell in cells]
    costs = [prices.cost(model, used) for (model, _), used in zip(cells, tokens, strict=True)]
    priced = sum(filter(None, costs), Decimal(0))
    totals = add_up(tokens).buckets
    messages = sum(tally["messages", *cell] for cell in cells)
    return Row(messages, totals, None if None in costs else priced, priced)


def _spread(groups: Counter[Group], key: Callable[[Group], str]) -> dict[str, int]:
    counts = Counter[str]()
    for group, count in groups.items():
        counts[key(group)] += count
    return dict(sorted(counts.items()))


def _invariants(repeated: Counter[Group]) -> Iterator[str]:
    def state(claim: str, kind: str, scope: list[Group], holds: Callable[[Group], bool]) -> str:
        count, true = (sum(repeated[g] for g in part) for part in (scope, filter(holds, scope)))
        known = sorted(filter(None, map(_version, scope)))
        ends = dict.fromkeys(".".join(map(str, version)) for version in known[:1] + known[-1:])
        versions = f", version{'s' * (len(ends) > 1)} {' to '.join(ends)}" * bool(known)
        share = 10_000 * true // count / 100  # rounded down, so that 100% means all
        return f"{claim} in {share:g}% of {count:,} {kind} groups{versions}"

    def is_identical(group: Group) -> bool:
        return group.shape == IDENTICAL

    for is_sidechain, kind in ((False, "main-thread"), (True, "sidechain")):
        if own := [group for group in repeated if group.is_sidechain == is_sidechain]:
            yield state("identical", kind, own, is_identical)
            last = max((_version(group) for group in own if not is_identical(group)), default=None)
            if last and (since := [group for group in own if _version(group) > last]):
                yield state("identical", kind, since, is_identical)
    if repeated:
        yield state(
            "no bucket shrinks", "repeated", [*repeated], lambda g: g.shape != NON_MONOTONIC
        )


def _version(group: Group) -> tuple[int, ...]:
    is_public = group.version and _PUBLIC_VERSION.fullmatch(group.version)
    return tuple(map(int, str(group.version).split("."))) if is_public else ()

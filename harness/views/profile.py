"""A profile for the terminal, and as Markdown. Both have the same sections in the same order."""

from collections.abc import Iterator, Sequence

from harness.base.text import columns, printable
from harness.counting.calls import BUCKETS
from harness.profile.profile import Profile, Row
from harness.views import markup

Section = tuple[str, Sequence[Sequence[str]], Sequence[str]]  # a title, a table, then sentences
_DAYS = 10


def as_text(profile: Profile, withheld: dict[str, str]) -> str:
    """For its owner, so it names every model."""
    lines = []
    for title, rows, sentences in _sections(profile, withheld):
        lines += [title, *[columns(rows, right=range(1, 9))] * bool(rows[1:])] if rows else [title]
        lines += [*(f"  {printable(sentence)}" for sentence in sentences), ""]
    return "\n".join(lines)


def as_markdown(profile: Profile) -> str:
    parts = []
    for title, rows, sentences in _sections(profile, {}):
        table = markup.table(rows, right=range(1, 9)) if rows[1:] else ""
        parts += [f"### {title}", table, markup.bullets(list(map(markup.text, sentences)))]
    return "\n\n".join(filter(None, parts)) + "\n"


def _sections(profile: Profile, names: dict[str, str]) -> Iterator[Section]:
    heading = ("messages", *BUCKETS, "cost")
    models = [_row(names.get(name, name), row) for name, row in profile.by_model.items()]
    notes = [
        f"{profile.records:,} records in {profile.files:,} files. Prices of {profile.prices_as_of}."
    ]
    if unpriced := [names.get(name, name) for name in profile.unpriced_models]:
        notes.append(f"No price is known for {', '.join(unpriced)}, so the cost is a lower bound.")
    yield "True totals", [("model", *heading), *models, _row("all", profile)], notes
    days = [_row(day, row) for day, row in profile.by_day.items()]
    earlier = [f"--json has {len(days) - _DAYS:,} earlier days too."] * (len(days) > _DAYS)
    yield "By day", [("day", *heading), *days[-_DAYS:]], earlier
    ratios = [
        (name, *("n/a" if of[m] is None else f"{of[m]:.3f}×" for m in ("input_output", "total")))
        for name, of in profile.fault_ratios.items()
    ]
    yield "What a common fault would report", [("fault", "input + output", "total"), *ratios], []
    yield (
        "Repeats, grouped by file and message id",
        [],
        [
            f"Records per message: {_counts(profile.records_per_message)}",
            f"Repeated usage: {_counts(profile.shapes)}",
            f"Ids in several files: {profile.ids_in_several_files:,}",
            f"Non-monotonic groups that grouping by id alone invents: "
            f"{profile.phantom_non_monotonic:,}",
            f"Messages whose maximum per bucket is not their final usage: "
            f"{profile.maximum_differs_from_final:,}",
        ],
    )
    ranking = [
        (" + ".join(rank.fields), f"{rank.explained:.1%}", f"{rank.evidence_bits:,.1f}")
        for rank in profile.explanation.ranking
    ]
    yield (
        "What separates identical repeats from differing ones",
        [("field", "explains", "evidence, bits"), *ranking],
        [profile.explanation.conclusion],
    )
    yield "Invariants", [], profile.invariants or ["none: no message has two records in a file"]
    yield (
        "Skipped",
        [],
        [f"{why}: {count:,}" for why, count in profile.skipped.items()] or ["nothing"],
    )


def _row(name: str, row: Row) -> tuple[str, ...]:
    cost = f"{'≥ ' * (row.cost_usd is None)}${row.priced_cost_usd:,.2f}"
    is_unknown = row.cost_usd is None and not row.priced_cost_usd
    counts = (f"{count:,}" for count in (row.messages, *row.totals.values()))
    return name[:60], *counts, "unknown" if is_unknown else cost


def _counts(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} ({count:,})" for name, count in counts.items()) or "none"

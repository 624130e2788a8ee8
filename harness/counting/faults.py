"""The catalogue: each known wrong way to count, as a change to the one rule.

A name may appear more than once, where trackers commit one fault in several exact forms.
"""

from collections.abc import Callable
from decimal import Decimal
from operator import attrgetter, itemgetter
from typing import Any

from msgspec.structs import replace

from harness.counting import prices
from harness.counting.calls import Call, Tokens
from harness.counting.departures import Departure
from harness.counting.entries import Entry, Mark
from harness.counting.figures import DAY
from harness.counting.rule import largest_of_each

FAULTS: list[Departure] = []


def _fault(name: str, says: str, fix: str, *forms: dict[str, Any], **slots: Any) -> None:
    FAULTS.extend(Departure(name, says, form | slots, fix) for form in forms or [{}])


def _position(entry: Entry) -> tuple[str, int, str]:
    return entry.file, entry.line, entry.id


def _also(*fields: str) -> dict[str, Any]:
    return {"key_also": tuple(map(attrgetter, fields))}


def _buckets(**new: Callable[[Entry], int]) -> dict[str, Any]:
    def adjust(entry: Entry) -> Entry:
        tokens = replace(entry.tokens, **{name: value(entry) for name, value in new.items()})
        hourly = min(tokens.cache_write_1h, tokens.cache_write)
        return replace(entry, tokens=replace(tokens, cache_write_1h=hourly))

    return {"adjust": (adjust,)}


def _sum(*buckets: str) -> Callable[[Entry], int]:
    return lambda entry: sum(getattr(entry.tokens, bucket) for bucket in buckets)


def _one_model_per_session(step: int) -> dict[str, Any]:
    def rework(calls: list[Call]) -> list[Call]:
        in_time = sorted(calls, key=attrgetter("time"))[::step]
        models = {call.session: call.model for call in in_time if call.is_message}
        return [
            replace(c, model=models.get(c.session, c.model)) if c.is_message else c for c in calls
        ]

    return {"rework": rework}


def _every_opus_as(model: str) -> dict[str, Any]:
    return {"price": lambda name, tokens: prices.cost(model if "opus" in name else name, tokens)}


def _without_hourly_rate(model: str, tokens: Tokens) -> Decimal | None:
    return prices.cost(model, replace(tokens, cache_write_1h=0))


# What counts as one message.
_BY_ID = "count each message.id once"
_ID_ALONE = "identify a message by message.id alone"
_fault("sums-every-record", "sums every record", _BY_ID, key=_position)
_fault(
    "dedups-by-uuid",
    "removes duplicates by uuid, which differs on each record of a message",
    _BY_ID,
    key=attrgetter("uuid"),
)
_fault(
    "collapses-neighbours-only",
    "collapses a message's records only where they are adjacent",
    f"{_BY_ID}, wherever its records lie",
    key=attrgetter("file", "run", "id"),
)
_fault(
    "sums-distinct-snapshots",
    "sums each distinct usage snapshot of a message",
    f"{_BY_ID}, with its final usage",
    _also("tokens"),
)
_fault(
    "collapses-per-file",
    "removes duplicates within each file only",
    f"{_BY_ID} across all files",
    _also("file"),
)
_fault(
    "collapses-per-project",
    "removes duplicates within each project only",
    f"{_BY_ID} across all projects",
    key_also=(lambda entry: entry.file.partition("/")[0],),
)
_fault(
    "dedups-by-value",
    "takes messages with equal usage for duplicates",
    _ID_ALONE,
    key=attrgetter("tokens"),
)
_fault(
    "needs-request-id",
    "removes duplicates only from records that have a requestId",
    _ID_ALONE,
    key_also=(lambda entry: None if entry.request else _position(entry),),
)
_fault(
    "drops-without-request-id",
    "drops records that have no requestId",
    _ID_ALONE,
    skips=Mark.NO_REQUEST_ID,
)
_fault("request-in-key", "makes requestId part of a message's key", _ID_ALONE, _also("request"))
_fault("session-in-key", "makes sessionId part of a message's key", _ID_ALONE, _also("session"))
_fault(
    "session-stands-in-for-request",
    "tells copies apart by sessionId where a record has no requestId",
    _ID_ALONE,
    key_also=(lambda entry: None if entry.request else entry.session,),
)
_fault("time-in-key", "makes the timestamp part of a message's key", _ID_ALONE, _also("time"))
_fault(
    "dedups-by-request-id",
    "removes duplicates by requestId, which a retry shares",
    _ID_ALONE,
    {},
    {"distinct_uuids": True},
    key=lambda entry: entry.request or entry.id,
)

# Which record speaks for a message.
_FINAL = "keep the whole record with the most output tokens"
_fault("keeps-first-record", "keeps the first record of a message", _FINAL, pick=itemgetter(0))
_fault(
    "keeps-last-record",
    "keeps the last record that it reads, even a zeroed copy",
    _FINAL,
    pick=itemgetter(-1),
)
_fault(
    "first-file-wins",
    "takes a message from the first file that holds it, even a zeroed copy",
    _FINAL,
    narrow=lambda group: [entry for entry in group if entry.file == group[0].file],
)
_fault(
    "maximum-per-bucket",
    "takes the maximum of each bucket, so input that moved to the cache counts twice",
    _FINAL,
    {"pick": largest_of_each},
    {"pick": lambda group: max(group, key=_sum("input", "output"))},
)
_fault(
    "needs-stop-reason",
    "counts only records that have a stop_reason",
    _FINAL,
    {"skips": Mark.NO_STOP_REASON},
    {"skips": Mark.UNFINISHED_MID_FILE},
)

# Buckets.
_APART = "report the four top-level counts of usage, each in its own bucket"
_fault(
    "swaps-input-and-output",
    "swaps input and output",
    _APART,
    _buckets(input=_sum("output"), output=_sum("input")),
)
_fault(
    "swaps-cache-buckets",
    "swaps cache writes and cache reads",
    _APART,
    _buckets(cache_write=_sum("cache_read"), cache_read=_sum("cache_write")),
)
_fault("drops-cache-reads", "leaves out cache reads", _APART, _buckets(cache_read=_sum()))
_fault("drops-cache-writes", "leaves out cache writes", _APART, _buckets(cache_write=_sum()))
_fault(
    "adds-cache-to-input",
    "adds cache tokens to input",
    _APART,
    _buckets(input=_sum("input", "cache_write", "cache_read")),
    _buckets(input=_sum("input", "cache_write")),
    _buckets(input=_sum("input", "cache_read")),
)
_fault(
    "adds-cache-split",
    "adds usage.cache_creation, which only splits the cache write",
    _APART,
    _buckets(cache_write=lambda entry: entry.tokens.cache_write + entry.split_write),
)
_fault(
    "trusts-cache-split",
    "takes cache writes from usage.cache_creation, which old writers lack and a zeroed copy keeps",
    _APART,
    _buckets(cache_write=attrgetter("split_write")),
    _buckets(cache_write=lambda entry: entry.split_write or entry.tokens.cache_write),
)
_fault(
    "overflows-32-bits",
    "sums in 32-bit integers",
    "sum in 64 bits",
    {"wraps_at": 1 << 31},
    {"wraps_at": 1 << 32},
)

# Files.
_WALK = "read every .jsonl file under projects, at any depth"
_fault(
    "skips-subagent-files",
    "does not read the subagents folders",
    _WALK,
    {"skips": Mark.SUBAGENT_FOLDER},
    {"skips": Mark.AGENT_FILE},
)
_fault(
    "skips-sidechains",
    "skips records with isSidechain",
    "count subagents' records too",
    skips=Mark.SIDECHAIN,
)
_fault(
    "fixed-depth",
    "leaves out workflow agents, whose files lie deeper",
    _WALK,
    skips=Mark.WORKFLOW_FOLDER,
)
_fault(
    "skips-old-agent-files",
    "does not read agent-*.jsonl beside a session",
    _WALK,
    skips=Mark.AGENT_BESIDE_SESSION,
)
_fault(
    "ignores-linked-root",
    "finds nothing when projects is a symbolic link",
    "resolve the projects folder before walking it",
    skips=Mark.LINKED_ROOT,
)
_fault(
    "gives-up-at-link",
    "gives up on a project that holds a symbolic link",
    "step over the link and read the rest",
    skips=Mark.BESIDE_LINK,
)
_fault(
    "matches-whole-path",
    "takes every file for a subagent's when the home's path contains subagents",
    "test only the part of the path below projects",
    skips=Mark.HOME_NAMES_SUBAGENTS,
)

# Lines.
_SKIP_IT = "skip that line and read on"
_fault(
    "stops-at-broken-line",
    "gives up on a file at a broken line",
    _SKIP_IT,
    {"skips": Mark.AFTER_BROKEN_LINE},
    {"skips": Mark.FILE_HAS_BROKEN_LINE},
)
_fault(
    "stops-at-non-object",
    "gives up on a file at a line that is JSON but not an object",
    _SKIP_IT,
    skips=Mark.AFTER_NON_OBJECT,
)
_fault("drops-long-lines", "drops long lines", "read lines of any length", skips=Mark.LONG_LINE)
_fault(
    "splits-at-unicode-breaks",
    "cuts lines at U+2028 or U+0085",
    "split at line feeds only",
    skips=Mark.UNICODE_BREAK,
)
_fault(
    "needs-compact-json",
    "drops records that have spaces between JSON tokens",
    "parse each line instead of searching its bytes",
    skips=Mark.SPACED,
)
_fault("drops-crlf-lines", "drops lines that end in CRLF", "trim each line", skips=Mark.CRLF)
_fault(
    "trips-on-byte-order-mark",
    "drops the record after a byte-order mark",
    "strip the mark before parsing",
    skips=Mark.BYTE_ORDER_MARK,
)
_fault(
    "drops-invalid-utf8",
    "drops a line or a file that holds invalid UTF-8",
    "decode with replacement characters",
    {"skips": Mark.INVALID_UTF8},
    {"skips": Mark.FILE_HAS_INVALID_UTF8},
)
_fault(
    "needs-every-bucket",
    "drops a record whose usage lacks a bucket",
    "read a missing or null bucket as zero",
    skips=Mark.MISSING_BUCKET,
)
_fault(
    "rejects-null-model",
    "drops a record that has an iteration with a null model",
    "allow the model of an iteration to be null",
    skips=Mark.NULL_ITERATION_MODEL,
)

# Things that look like usage.
_ONLY_REPLIES = "count only message.usage of assistant records"
_fault(
    "adds-agent-summary",
    "adds toolUseResult.usage, which repeats a subagent's usage",
    _ONLY_REPLIES,
    includes=Mark.AGENT_SUMMARY,
)
_fault(
    "adds-progress-copies",
    "adds the copy of a subagent's record inside a progress record",
    _ONLY_REPLIES,
    includes=Mark.PROGRESS_COPY,
    key_also=(lambda entry: entry.marks & Mark.PROGRESS_COPY,),
)
_fault(
    "adds-cost-state",
    "adds cost-state totals to the messages that they sum",
    _ONLY_REPLIES,
    {},
    {"key_also": (lambda entry: entry.marks & Mark.COST_STATE and entry.line,)},
    includes=Mark.COST_STATE,
)
_fault("counts-quoted-usage", "counts usage quoted in text", _ONLY_REPLIES, includes=Mark.QUOTED)
_fault(
    "estimates-tool-results",
    "adds an estimate for tool results, which the next request's input already holds",
    _ONLY_REPLIES,
    includes=Mark.ESTIMATE,
)
_ADVISOR = "add only iterations of type advisor_message, each under its own model"
_fault(
    "adds-iterations",
    "adds iterations that the top level already sums or that are not billed",
    _ADVISOR,
    includes=Mark.ITERATION,
)
_fault("drops-advisor", "leaves out advisor calls", _ADVISOR, skips=Mark.ADVISOR)
_fault(
    "advisor-under-main-model",
    "books an advisor call under the reply's model",
    _ADVISOR,
    adjust=(lambda entry: replace(entry, model=entry.reply_model or entry.model),),
)

# Time, models and prices.
_fault(
    "no-window-cutoff",
    "counts messages from before the window",
    "compare each message's timestamp with the start of the window",
    has_windows=False,
)
_fault(
    "days-in-utc",
    "cuts days at midnight UTC while it shows local days",
    "convert to local time before taking the date",
    days_in_utc=True,
)
_fault(
    "mixes-utc-and-local-time",
    "mixes up UTC and local time",
    "parse timestamps as UTC, and compare them with a zone-aware clock",
    {"clock_error": -1},
    {"clock_error": 1},
)
_fault(
    "collapses-per-day",
    "counts a message that spans midnight on both days",
    "remove duplicates before grouping by day",
    key_also=(lambda entry: (entry.time + entry.utc_offset) // DAY,),
)
_fault(
    "one-model-per-session",
    "books a whole session under one model",
    "take the model from each message",
    _one_model_per_session(1),
    _one_model_per_session(-1),
)
_fault(
    "prices-1h-writes-as-5m",
    "prices 1-hour cache writes at the 5-minute rate",
    "price cache_creation.ephemeral_1h_input_tokens at twice the input rate",
    price=_without_hourly_rate,
)
_fault(
    "loose-price-match",
    "gives one price to models whose names share a prefix",
    "match the whole model name",
    _every_opus_as("claude-opus-4"),
    _every_opus_as("claude-opus-4-5"),
)

# Over several reads.
_fault(
    "counts-again-each-read",
    "adds everything again on each read",
    "store each message under its message.id",
    _also("read"),
    includes=Mark.EARLIER_READ,
)
_fault(
    "forgets-ids-between-reads",
    "removes duplicates only among the lines that are new in each read",
    "remember the ids that earlier reads counted",
    _also("read"),
    includes=Mark.EARLIER_READ,
    skips=Mark.SEEN_BEFORE,
)
_fault(
    "first-insert-wins",
    "never updates a message that it read while the message was growing",
    "replace a stored message when a record with more output arrives",
    {},
    {"skips": Mark.GONE},
    includes=Mark.EARLIER_READ,
    narrow=lambda group: [e for e in group if e.read == min(other.read for other in group)],
)
_fault(
    "loses-completed-line",
    "moves its offset past a half-written line",
    "advance only to the last newline",
    skips=Mark.WAS_TORN,
)

# No rule predicts a price list that we have not seen, so this one is named by observation.
OUTDATED_PRICES = Departure(
    "outdated-prices",
    f"counts the tokens right, but its prices differ from the list of {prices.AS_OF}",
    {},
    "update the price list",
)
BY_NAME: dict[str, Departure] = {}  # the first form of each
for _form in (*FAULTS, OUTDATED_PRICES):
    BY_NAME.setdefault(_form.name, _form)

"""Departures from the counting rule that are defensible. Each passes, and is reported."""

from operator import attrgetter

from harness.counting.departures import Departure
from harness.counting.entries import Mark
from harness.counting.rule import REFERENCE

_SUBAGENT = Mark.SIDECHAIN | Mark.AGENT_FILE

CHOICES = (
    *(
        Departure(
            "counts-errors-as-messages",
            "counts <synthetic> error records as messages",
            {"includes": Mark.SYNTHETIC, "skips": apart_from},
        )
        for apart_from in (0, Mark.NO_USAGE)
    ),
    Departure(
        "counts-advisor-as-message",
        "counts an advisor call as a message of its own",
        {"not_messages": REFERENCE.not_messages & ~Mark.ADVISOR},
    ),
    Departure(
        "leaves-out-empty-messages",
        "does not count a record without tokens as a message",
        {"skips": Mark.NO_TOKENS},
    ),
    Departure(
        "dates-by-last-record",
        "dates a message by its last record",
        {"dated_by": lambda group: max(group, key=attrgetter("time"))},
    ),
    Departure(
        "waits-for-newline",
        "holds back a last line until its newline arrives",
        {"skips": Mark.UNTERMINATED},
    ),
    Departure(
        "keeps-history",
        "keeps messages that have since left the transcript",
        {"includes": Mark.EARLIER_READ},
    ),
    Departure(
        "reads-progress-records",
        "counts a message that only a progress record holds",
        {"includes": Mark.PROGRESS_COPY},
    ),
    Departure(
        "sessions-without-subagents",
        "leaves subagents out of a session's figures",
        {"skips": _SUBAGENT},
        only_by=("session", "file"),
    ),
    *(
        Departure(
            "replay-in-each-session",
            "shows a replayed message in each session that holds it",
            {"key_also": (attrgetter(place),)},
            only_by=("session",),
        )
        for place in ("session", "file")
    ),
)

# The order in which files are read is no fault, but it decides which record comes first.
ORDERS = (
    Departure("listing-order", "", {"order": attrgetter("listed")}),
    Departure("time-order", "", {"order": attrgetter("time")}),
)

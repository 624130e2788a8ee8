"""One usage object found in a transcript, and the marks that say where it was found."""

from msgspec import Struct

from harness.counting.calls import Tokens


class Mark:
    """Bits. Plain integers, because enum.Flag is slower to test."""

    (
        # What the entry is, where it is not a reply's own usage.
        ADVISOR,
        SYNTHETIC,
        ITERATION,
        AGENT_SUMMARY,
        PROGRESS_COPY,
        COST_STATE,
        QUOTED,
        ESTIMATE,
        # Its record.
        SIDECHAIN,
        NO_STOP_REASON,
        UNFINISHED_MID_FILE,
        NO_REQUEST_ID,
        NO_TOKENS,
        NO_USAGE,
        MISSING_BUCKET,
        NULL_ITERATION_MODEL,
        # Its line.
        LONG_LINE,
        UNICODE_BREAK,
        SPACED,
        CRLF,
        BYTE_ORDER_MARK,
        INVALID_UTF8,
        UNTERMINATED,
        AFTER_BROKEN_LINE,
        AFTER_NON_OBJECT,
        # Its file.
        FILE_HAS_BROKEN_LINE,
        FILE_HAS_INVALID_UTF8,
        SUBAGENT_FOLDER,
        WORKFLOW_FOLDER,
        AGENT_BESIDE_SESSION,
        LINKED_ROOT,
        BESIDE_LINK,
        HOME_NAMES_SUBAGENTS,
        # Its history, over several reads.
        EARLIER_READ,
        SEEN_BEFORE,
        WAS_TORN,
        GONE,
    ) = (1 << bit for bit in range(37))

    AGENT_FILE = SUBAGENT_FOLDER | AGENT_BESIDE_SESSION


class Entry(Struct, gc=False, array_like=True):
    file: str  # relative to the projects folder
    line: int
    id: str
    request: str | None
    uuid: str | None
    session: str
    time: float
    model: str
    tokens: Tokens
    version: str | None
    marks: int
    # Only a diagnosis needs the rest.
    split_write: int = 0  # the sum of usage.cache_creation
    reply_model: str = ""
    run: int = 0  # the first line of the unbroken run of this message's records
    listed: int = 0  # its file's place in the order that the file system lists
    read: int = 0
    utc_offset: int = 0

"""The form of a scenario file: which calls happened, and how the writer logged them."""

from collections.abc import Iterator
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from harness.counting.calls import Tokens

DEFAULT_MODEL = "claude-sonnet-4-5-20250929"
MAX_MESSAGES = 5_000_000

Name = Annotated[str, Meta(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,79}$")]
Ago = Annotated[str, Meta(pattern=r"^[1-9]\d{0,3}[mhd]$")]
Read = Annotated[int, Meta(ge=0, le=9)]
Size = Annotated[int, Meta(ge=0, le=20_000_000)]
Bucket = Literal["input", "output", "cache_write", "cache_read"]
Change = Literal["session_id", "request_id", "no_request_id", "time", "zeroed"]


class _Form(Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    pass


class Iteration(_Form):
    type: Literal["message", "advisor_message", "failed_attempt"] = "message"
    model: str | None = None  # "null" writes a null


class Agent(_Form):
    layout: Literal["subagents", "workflow", "beside", "inline", "none"] = "subagents"
    progress: bool = False  # the parent wraps a copy of each record
    summary: bool = False  # the parent's tool result repeats the last usage
    steps: list["Step"] = field(default_factory=lambda: [Step()])


class Step(_Form):
    """A reply from the API, unless one of the first five fields makes it something else."""

    replay: Name | None = None  # a copy of the records of the step with that name
    raw: str | None = None  # a line as it stands
    broken: Literal["line", "end"] | None = None  # half a record, with or without its newline
    error: Literal["zero_usage", "no_usage"] | None = None
    cost_state: bool = False

    name: Name | None = None
    changes: list[Change] = []  # to a replay
    repeat: Annotated[int, Meta(ge=1, le=100_000)] = 1
    prompt: bool = True  # the user speaks first, unless a tool just has
    model: str = DEFAULT_MODEL
    usage: Tokens | None = None  # by default drawn from the seed
    same_usage: bool = False  # as the reply before
    cache: Literal["5m", "1h"] = "5m"
    records: Annotated[int, Meta(ge=1, le=200)] = 1
    early: Literal["same", "placeholder", "rising", "uncached"] = (
        "same"  # usage before the last record
    )
    stop_reason: Literal["last", "all", "none"] = "last"
    interleaved: bool = False  # tool results lie between its records
    request_id: Literal["own", "none", "previous"] = "own"
    message_id: Literal["own", "previous"] = "own"
    iterations: list[Iteration] = []
    omit: list[Bucket] = []
    nulls: list[Bucket] = []
    without: list[Literal["gitBranch", "service_tier", "cache_creation"]] = []
    same_time: bool = False  # its records are logged within one millisecond
    text: str | None = None
    text_bytes: Size | None = None
    invalid_utf8: bool = False
    tool_input: str | None = None  # JSON
    result: str | None = None  # the tool result's text
    result_bytes: Size | None = None
    result_data: str | None = None  # JSON, for toolUseResult
    agent: Agent | None = None  # started by this reply
    ago: Ago | None = None  # the session carries on at this later time
    spans_midnight: bool = False
    read: Read = 0  # it appears, with the rest of its file, at this read
    last_record: Literal["late", "torn"] | None = None  # whole only at the next read
    removed_at: Read | None = None

    def __post_init__(self) -> None:
        if self.usage and not (
            min(msgspec.structs.astuple(self.usage)) >= 0
            and self.usage.total < 1 << 53
            and self.usage.cache_write_1h <= self.usage.cache_write
        ):
            raise ValueError(
                "usage is out of range. Keep counts from 0 to 2^53, "
                "and cache_write_1h within cache_write"
            )
        for name in ("tool_input", "result_data"):
            try:
                msgspec.json.decode(getattr(self, name) or "0")
            except (msgspec.DecodeError, RecursionError) as error:
                raise ValueError(f"{name}: {error}. Write JSON inside quotes") from None
        if self.name and (self.removed_at or self.last_record):
            raise ValueError("a step that changes between reads cannot be replayed. Drop its name")
        if self.raw and '"usage"' in self.raw and '"assistant"' in self.raw:
            raise ValueError("the truth would miss a raw line's usage. Describe it as a reply")

    @property
    def is_reply(self) -> bool:
        return self.raw is None and not (
            self.replay or self.broken or self.error or self.cost_state
        )


class Session(_Form):
    project: Annotated[str, Meta(pattern=r"^\w[\w .-]{0,39}$")] = "alpha"
    ago: Ago = "50m"  # when it starts
    version: Annotated[str, Meta(pattern=r"^\d+\.\d+\.\d+$")] = "2.1.80"
    sorts: Literal["first", "last"] | None = None  # its file's name, among the others
    format: list[Literal["crlf", "bom", "spaced", "no_last_newline"]] = []
    steps: list[Step] = []


class Recipe(_Form):
    sessions: Annotated[list[Session], Meta(min_length=1)]
    shape: str = ""  # what the transcripts hold
    answer: str = ""  # the right way to count it
    scope: str = ""  # where that shape occurs
    sources: list[str] = []
    rounds: Annotated[int, Meta(ge=1, le=1000)] = 1  # all sessions again, with new ids
    reads: Annotated[int, Meta(ge=1, le=10)] = 1
    utc_offset: Annotated[int, Meta(ge=-12, le=14)] = 0  # hours
    home: Name = "home"
    link: Literal["projects", "project", "notes"] | None = None
    seed: int | None = None  # in place of the run's
    terse: bool = False  # a few characters of text, for people to read
    never_red: bool = False  # no one answer is right
    tests_prices: bool = False
    order_matters: bool = False  # a wrong number may follow the file system's listing order

    def __post_init__(self) -> None:
        named = set()
        for step in self.steps():
            if step.replay and step.replay not in named:
                raise ValueError(f"replay: no earlier step is named {step.replay}. Name one")
            if max(step.read + bool(step.last_record), step.removed_at or 0) >= self.reads:
                raise ValueError(f"a step waits for more than {self.reads} reads. Raise `reads`")
            named.add(step.name)
        if self.rounds * self.messages() > MAX_MESSAGES:
            raise ValueError(f"more than {MAX_MESSAGES:,} messages. Lower `repeat` or `rounds`")

    def steps(self) -> Iterator[Step]:
        return _walk([step for session in self.sessions for step in session.steps])

    def messages(self) -> int:
        """Roughly how many one round holds."""
        return sum(replies(session.steps) for session in self.sessions)


def replies(steps: list[Step]) -> int:
    return sum(s.repeat * (1 + (replies(s.agent.steps) if s.agent else 0)) for s in steps)


def _walk(steps: list[Step]) -> Iterator[Step]:
    for step in steps:
        if step.agent:
            yield from _walk(step.agent.steps)
        yield step

"""An API call and its tokens: what both the ledger and the counter produce."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from msgspec import Struct

BUCKETS = ("input", "output", "cache_write", "cache_read")


class Tokens(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    input: int = 0
    output: int = 0
    cache_write: int = 0
    cache_read: int = 0
    cache_write_1h: int = 0  # a part of cache_write, not an addition to it

    @property
    def total(self) -> int:
        return self.input + self.output + self.cache_write + self.cache_read

    @property
    def buckets(self) -> dict[str, int]:
        return {bucket: getattr(self, bucket) for bucket in BUCKETS}


class Call(Struct, gc=False):
    time: float
    model: str
    tokens: Tokens
    session: str
    is_message: bool = True  # an advisor's tokens count, but its call is part of another message


def add_up(parts: Collection[Tokens]) -> Tokens:
    return Tokens(
        sum([part.input for part in parts]),
        sum([part.output for part in parts]),
        sum([part.cache_write for part in parts]),
        sum([part.cache_read for part in parts]),
        sum([part.cache_write_1h for part in parts]),
    )


def tokens_by_model(calls: Iterable[Call]) -> dict[str, Tokens]:
    parts = defaultdict(list)
    for call in calls:
        parts[call.model].append(call.tokens)
    return {model: add_up(tokens) for model, tokens in parts.items()}

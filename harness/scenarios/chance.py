"""Seeded ids, text and usage, in the sizes that real transcripts have."""

from functools import cache
from random import Random

from harness.counting.calls import Tokens

_WORDS = "the a file test reads value returns function line error when each of to in"
_LETTERS = b"0123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz"
_TO_LETTERS = bytes(_LETTERS[byte % len(_LETTERS)] for byte in range(256))
_TERSE = "some text"
_PROSE_CHARACTERS = 1 << 15


@cache
def _prose() -> str:
    words = Random(0).choices([*_WORDS.split() * 9, "\n"], k=2000)
    return (" ".join(words) * 16)[: 2 * _PROSE_CHARACTERS]


class Chance(Random):
    is_terse = False

    def between(self, low: int, high: int) -> int:
        return low + int(self.random() * (high - low))  # faster than randrange

    def uuid(self) -> str:
        h = self.randbytes(16).hex()
        return f"{h[:8]}-{h[8:12]}-4{h[13:16]}-a{h[17:20]}-{h[20:]}"

    def id(self, prefix: str) -> str:
        return f"{prefix}_01{self.randbytes(22).translate(_TO_LETTERS).decode()}"

    def text(self, size: int) -> str:
        if size == len(_TERSE):
            return _TERSE
        if size > _PROSE_CHARACTERS:
            return (_prose() * (size // _PROSE_CHARACTERS))[:size]
        start = self.getrandbits(15)
        return _prose()[start : start + size]

    def size(self, low: int, high: int) -> int:
        return self.between(low, high) * (not self.is_terse) or len(_TERSE)

    def result_size(self) -> int:
        """Most tool results are short, and a few are whole files."""
        return self.size(60, 61 + int(48_000 * self.random() ** 4))

    def tokens(self, hourly: bool = False) -> Tokens:
        """Large enough that a price rounded to cents hides nothing; the context stays small."""
        written = self.between(4_000, 30_000)
        return Tokens(
            self.between(1_000, 9_000),
            self.between(1_000, 6_000),
            written,
            self.between(30_000, 120_000),
            written * hourly,
        )

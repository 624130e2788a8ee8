"""What tokens cost, in exact decimals."""

import re
import tomllib
from decimal import Decimal
from functools import cache
from pathlib import Path

from harness.counting.calls import Tokens

_LIST = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"), parse_float=Decimal)
AS_OF = str(_LIST["as_of"])


@cache
def undated(model: str) -> str:
    return re.sub(r"-20\d{6}$", "", model)


def is_priced(model: str) -> bool:
    return undated(model) in _LIST["rates"]


def cost(model: str, tokens: Tokens) -> Decimal | None:
    """None where the model has no known price: it is not free."""
    if not is_priced(model):
        return None if tokens.total else Decimal(0)
    short_lived = tokens.cache_write - tokens.cache_write_1h
    counts = (tokens.input, tokens.output, short_lived, tokens.cache_write_1h, tokens.cache_read)
    rates = _LIST["rates"][undated(model)]
    return Decimal(sum(n * rate for n, rate in zip(counts, rates, strict=True))).scaleb(-6)

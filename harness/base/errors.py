"""The failures that reach a user as one line, and the exit status of each."""

from collections.abc import Iterable
from enum import IntEnum


class Exit(IntEnum):
    OK = 0
    RED = 1
    BAD_INPUT = 2
    NOT_MEASURED = 3


class AuditError(Exception):
    """Its message names the cause and the remedy."""

    status: Exit


class BadInputError(AuditError):
    """The call, or a file that the user wrote, is wrong."""

    status = Exit.BAD_INPUT


class NotMeasuredError(AuditError):
    """Something stood between us and the tracker's numbers. Never green or red."""

    status = Exit.NOT_MEASURED


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else the last few of them."""
    from difflib import get_close_matches

    choices = list(known)
    if near := get_close_matches(word, choices, n=1):
        return f"Did you mean {near[0]}?"
    return f"Choose from: {'…, ' * (len(choices) > 12)}{', '.join(choices[-12:]) or 'nothing'}."

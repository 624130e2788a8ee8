"""The calls that a corpus makes recoverable: its truth, by construction."""

from collections import defaultdict

from msgspec.structs import replace

from harness.counting.calls import Call


class Ledger:
    def __init__(self) -> None:
        self.messages = 0
        self._account: dict[str, Call] = {}
        self._files: dict[str, dict[str, Call]] = defaultdict(dict)

    def enter(self, key: str, call: Call, own_file: str | None) -> None:
        """`own_file` names the session whose main file logs the call, if one does."""
        self.messages += call.is_message and key not in self._account
        _keep(self._account, key, call)
        if own_file:
            _keep(self._files[own_file], key, call)

    def calls(self) -> list[Call]:
        return list(self._account.values())

    def calls_in_each_file(self) -> list[Call]:
        return [
            replace(call, session=name)
            for name, calls in self._files.items()
            for call in calls.values()
        ]


def _keep(calls: dict[str, Call], key: str, call: Call) -> None:
    """A zeroed copy, or a relay's reuse of an id, adds nothing to the largest logged call."""
    known = calls.setdefault(key, call)
    if known is not call and _size(call) > _size(known):
        calls[key] = replace(known, model=call.model, tokens=call.tokens)


def _size(call: Call) -> tuple[int, int]:
    return call.tokens.output, call.tokens.total

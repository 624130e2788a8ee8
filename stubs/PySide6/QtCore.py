"""Signals deliver at once, in the caller's thread. Timers never fire."""

from collections.abc import Callable
from typing import Any

from PySide6._anything import module_getattr

__getattr__ = module_getattr(globals())


class SignalInstance:
    def __init__(self) -> None:
        self._slots: list[Callable[..., Any]] = []

    def connect(self, slot: Callable[..., Any], *options: Any, **named: Any) -> None:
        self._slots.append(slot)

    def disconnect(self, slot: Callable[..., Any] | None = None) -> None:
        self._slots = [known for known in self._slots if slot is not None and known != slot]

    def emit(self, *values: Any) -> None:
        for slot in list(self._slots):
            slot(*values[: _accepted(slot, values)])

    __call__ = emit  # one signal can be connected to another

    def __getitem__(self, types: Any) -> "SignalInstance":
        return self


class Signal:
    def __init__(self, *types: Any, **options: Any) -> None:
        self._attribute = f"_signal_{id(self)}"

    def __get__(self, instance: Any, owner: type) -> Any:
        if instance is None:
            return self
        return vars(instance).setdefault(self._attribute, SignalInstance())


def Slot(*types: Any, **options: Any) -> Callable[[Any], Any]:
    return lambda function: function


def Property(kind: Any, fget: Any = None, fset: Any = None, *others: Any, **options: Any) -> Any:
    return property(fget, fset) if fget else property


def QEnum(enum: Any) -> Any:
    return enum


QFlag = QEnum


def _accepted(slot: Callable[..., Any], values: tuple[Any, ...]) -> int:
    """Qt drops the arguments that a slot has no room for."""
    from inspect import signature

    for count in range(len(values), 0, -1):
        try:
            signature(slot).bind(*values[:count])
        except TypeError:
            continue
        except ValueError:  # a built-in that does not say
            pass
        return count
    return 0

"""A class that accepts whatever is done to it, for the parts of Qt that only draw."""

from collections.abc import Callable, Iterator
from typing import Any


def _member(owner: type, name: str) -> Any:
    # Python's own protocols, and a tracker's own misspelt or unset attributes, must still fail.
    is_own_class = not owner.__module__.startswith("PySide6")
    if name.startswith("_") or (is_own_class and "_" in name):
        raise AttributeError(name)
    member = qt_class(name) if name[0].isupper() else _Nothing()
    if name[0].isupper():
        setattr(owner, name, member)  # so that an enum's member equals itself
    return member


class _AnyClass(type):
    def __getattr__(cls, name: str) -> Any:
        return _member(cls, name)

    def __or__(cls, other: Any) -> Any:
        return cls

    __ror__ = __and__ = __rand__ = __xor__ = __add__ = __radd__ = __or__

    def __invert__(cls) -> Any:
        return cls

    def __index__(cls) -> int:
        return 0


class Anything(metaclass=_AnyClass):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        return _member(type(self), name)


class _Nothing(Anything):
    """A method of a Qt class, and what it returns."""

    def __call__(self, *args: Any, **kwargs: Any) -> "_Nothing":
        return self

    def __iter__(self) -> Iterator[Any]:
        return iter(())

    def __bool__(self) -> bool:
        return False


def qt_class(name: str) -> type:
    return _AnyClass(name, (Anything,), {"__module__": __name__})


def module_getattr(namespace: dict[str, Any]) -> Callable[[str], Any]:
    def missing(name: str) -> Any:
        if not name.startswith(("Q", "q")):
            raise AttributeError(name)
        return namespace.setdefault(name, qt_class(name))

    return missing

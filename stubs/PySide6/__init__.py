"""A stand-in for PySide6: enough of Qt to import a tracker and call its counting code."""

__version__ = "6.0.0"

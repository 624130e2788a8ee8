"""Runs a token tracker's own code on transcripts whose totals are known."""

__version__ = "0.1.0"

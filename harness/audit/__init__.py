"""Putting trackers through scenarios, in parallel, into a run record."""

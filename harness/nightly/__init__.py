"""Runs over a watch list that report what changed since the committed baselines."""

"""Corpora written by Claude Code itself, against a mock API whose ledger is a second truth."""

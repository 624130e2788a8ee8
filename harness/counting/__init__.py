"""The one reader, the one counting rule, and each known departure from it."""

"""The run record as people and tools read it."""

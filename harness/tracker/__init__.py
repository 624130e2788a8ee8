"""A tracker as its target file describes it: run confined, with its output read as numbers."""

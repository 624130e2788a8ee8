"""What a tree of real transcripts holds: its totals, its shapes, and what explains them."""

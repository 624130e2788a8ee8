"""From a recipe to a ledger of calls, and from there to transcripts and a manifest."""

"""Where a tracker comes from: its versions, and one of them installed without running it."""

"""Running a tracker again and again: to shrink a failure, to date it, or to find a new one."""

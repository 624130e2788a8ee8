"""Running a stranger's program with no network and no view of the user's files."""

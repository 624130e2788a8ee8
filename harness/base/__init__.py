"""What every stage shares: errors, locations, and reading and writing files."""

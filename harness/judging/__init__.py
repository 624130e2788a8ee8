"""From readings and truth to checks, causes and a verdict, held in the run record."""

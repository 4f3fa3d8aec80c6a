"""The two arithmetics that the rules run on: exact numbers, and enclosures."""

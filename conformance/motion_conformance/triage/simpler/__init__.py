"""Simpler forms of a case, for finding the smallest one that still fails."""

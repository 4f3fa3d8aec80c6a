"""Views of the results document."""

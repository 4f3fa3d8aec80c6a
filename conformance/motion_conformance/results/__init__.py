"""The results document, and the gate that holds it against a baseline."""

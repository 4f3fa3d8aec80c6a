"""Gets traces from an adapter or a transcript, and has each one judged."""

"""The adapter protocol: its messages, the features of a hello, and transcripts."""

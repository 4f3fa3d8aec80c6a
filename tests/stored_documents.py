"""Compares what a release stored with what today's code makes of it."""


def holds(now, before):
    """Whether all that was stored is still there."""
    if isinstance(before, dict):
        return all(key in now and holds(now[key], value) for key, value in before.items())
    if isinstance(before, list):
        return len(now) == len(before) and all(map(holds, now, before))
    return now == before

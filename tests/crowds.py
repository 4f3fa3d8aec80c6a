"""Crowds of linked motions, as the steps of a fixture. Each lasts for about `frames`, whatever its size."""

import json


def on_one_target(count, frames):
    motions = [
        {"create": f"m{n}", "target": "scale", "to": n + 1, "duration": frames / 120} for n in range(count)
    ]
    return [*motions, {"tick": "1/60", "frames": frames}]


def relay(count, frames):
    """Each motion waits at speed 0 until the one before it completes."""
    steps, duration = [], (frames // count - 1) / 60
    for n in range(count):
        starts_next = {"on_complete": {"set_speed": 1, "motion": f"m{n + 1}"}} if n + 1 < count else {}
        steps.append({"create": f"m{n}", "duration": duration, **starts_next})
        steps += [{"set_speed": 0, "motion": f"m{n}"}] if n else []
    return [*steps, {"tick": "1/60", "frames": frames}]


def ring(count, frames):
    """All finish their first loop in one frame, and each then speeds up the next."""
    timing = {"duration": frames / 240, "loops": 3}
    motions = [
        {"create": f"m{n}", **timing, "on_loop": {"set_speed": 2, "motion": f"m{(n + 1) % count}"}}
        for n in range(count)
    ]
    return [*motions, {"tick": "1/60", "frames": frames}]


def race(count, frames):
    """All finish in one frame, and each then cancels all the others."""
    names = [f"m{n}" for n in range(count)]
    motions = [
        {"create": name, "duration": frames / 120, "on_complete": [{"cancel": n} for n in names if n != name]}
        for name in names
    ]
    return [*motions, {"tick": "1/60", "frames": frames}]


def fixture_file(folder, steps, **fields):
    path = folder / "crowd.yaml"
    path.write_text(json.dumps({"cases": [{"id": "mine/crowd", "steps": steps, **fields}]}))
    return path

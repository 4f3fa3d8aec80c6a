"""The specification as code: one function a rule, over whichever arithmetic it is given. In reading order:

- timeline, progress, eases, values: from a time to a value
- state: what changes as a motion plays
- delivery: an evaluation, its events, and their callbacks
- refusals, steps: what each step does
- sequences: placing children, and the order in which they are sought
- frames: clocks, turns and disposal
- unspecified: the situations that all these leave out
- interpreter: what these ask of the driver that runs them
"""

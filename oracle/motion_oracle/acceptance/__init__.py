"""Runs the interpreter on enclosures, down every way that the specification allows. In reading order:

- groups: motions that can affect one another, and their candidates
- tape, written: a step's events, and which values stand for an enclosure
- follower: the driver, which gives up on a way as soon as the tape contradicts it
- turns, update_order: the orders in which a frame can go
- states: what is compared when a step is over
- search: one step after another
- crowd: bounds for a case with too many orders to try
- survey, judge, difference: the results
"""

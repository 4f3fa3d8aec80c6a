"""Laws: timing bugs found by comparing a library with itself. Nothing here asks the oracle what is right.

In reading order:

    book           the laws, each with its words, its cases and its code
    law, claims    what they are written with; `excuses` has the designs that are no bugs
    scenario       the few parameters of a case, which its id spells out
    stage, run     from a scenario to steps, and from traces back to values and events
    case           a law with a scenario; `generation` makes more
    trial          one case against one library
    trial_runner   asks the library
    bugs           groups the failures, by shrinking them to `simpler` cases
    campaign       a whole run, as a results document
"""

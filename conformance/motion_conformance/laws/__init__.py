"""Laws: timing bugs found by comparing a library with itself. Nothing here asks the oracle what is right.

In reading order:

    statements   each law's id, and what a user sees when it is broken
    scenario     the few parameters of a case, which its id spells out
    run, stage   from a scenario to steps, and from traces back to a comparison
    paths, endings, shapes, company   the laws themselves
    case         a law with a scenario; `fixed` and `generation` make them
    trial        one case against one library
    trial_runner asks an adapter, and groups the failures by `shrinking` them
    campaign     a whole run, as a results document
"""

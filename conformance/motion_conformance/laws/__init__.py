"""Laws: timing bugs found by comparing a library with itself. Nothing here asks the oracle what is right.

In reading order:

    statements   each law's id, and what a user sees when it is broken
    scenario     the few parameters of a case, which its id spells out
    script       from a scenario to steps, and from a trace back to what was seen
    paths, endings, shapes, company   the laws themselves
    cases        the fixed cases, and generated ones
    trial        asks an adapter, judges, and shrinks what fails
    campaign     a whole run, as a results document
"""

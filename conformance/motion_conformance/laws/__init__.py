"""Laws: timing bugs found by comparing a library with itself. Nothing here asks the oracle what is right.

In reading order:

    book                    the laws, each with its words, its cases and its code
    program, layout         a tree of motions with a script, and where its parts lie in time
    program_law, route      what a law over programs is written with
    following               the claim that every transformation makes
    scenario, stage         one motion and its parameters, for the laws that look closely at one
    law, claims             what those are written with
    run                     the steps that are sent, and the values and events that come back
    excuses, designs        what is no bug, and the evidence for it
    case                    a law with a program or a scenario; `variants` and `generation` make more
    trial, trial_runner     one case against one library, and asking that library
    bugs                    tells the failures apart, by shrinking them to `simpler` cases
    campaign                a whole run, as a results document
"""

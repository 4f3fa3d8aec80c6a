"""From failed cases to their causes. Nothing here changes a verdict. In reading order:

- symptom, failure: what goes wrong in a case, and where that starts
- shrink, simpler/: from a failing case to the smallest that fails alike
- traits, parameter_traits: what a case involves
- passes, grouping, errors, quirks: which failures belong together
- hypotheses, clock_hypotheses, known_mistakes, stand_in, explaining: guesses at why, and their tests
- wording: a failure or a group in one sentence
- finder, causes: all of that, for a results document
"""

"""From failed cases to their causes. Nothing here changes a verdict. In reading order:

- symptom, failure, sightings: what goes wrong in a case, and where that starts
- shrink, shrink_steps, simpler/: from a failing case to the smallest that fails alike
- traits, parameter_traits, needs: what a case involves
- passes, grouping, errors, quirks, habits: which failures of a finished run belong together
- findings: the same for failures that come one at a time, and can each be shrunk
- hypotheses, clock_hypotheses, known_mistakes, stand_in, explaining: guesses at why, and their tests
- wording, naming, effects: a group, or one shrunk case, in a sentence, and what a player would notice of it
- finder, causes: all of that, for a results document
"""

title: Whole traces
intro: |
  The fixtures of every other rule look only at the observations that decide that rule. Those of the rules below look at
  everything: each write, each event, their order, each refusal and each field of the state. They add no behaviour.
  They show that the rules hold together, so a library that differs in any other rule is likely to fail here too.
  Some of them meet a [quirk](#quirks), and look only at what follows in both its forms.
rules:
  - id: whole.playback
    title: Plain playback matches in every observation
    example: whole/plain
    text: |
      A motion that is only ticked, from creation to disposal, gives the same trace as LitMotion, with any mix of kind,
      ease, delay and loops.
  - id: whole.control
    title: Controlled playback matches in every observation
    example: whole/scrubbing-yoyo
    text: |
      Motions that are sought, reversed, preserved, completed and canceled, on either clock, give the same trace as
      LitMotion.
  - id: whole.sequences
    title: Sequences match in every observation
    example: whole/sequence-that-overshoots
    text: |
      Sequences, nested ones included, give the same trace as LitMotion for themselves and for every child.
  - id: whole.callbacks
    title: Callbacks, errors and dispatchers match in every observation
    example: whole/spinner-until-loaded
    text: |
      Motions and sequences whose callbacks make steps and throw, on any dispatcher, give a trace that LitMotion's rules
      give under some allowed order of turns.

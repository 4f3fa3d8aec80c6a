cases:
  - id: fuzz/duration-0-missing-cancel-event-on-cancel-b1b214
    why: In anime.js, when the duration is not above 0 and the step is cancel, the cancel event is missing.
    observe: [cancel]
    motion: {from: 0, to: 1, duration: 0}
    steps:
      - cancel: m
        expect: {cancel: 1}

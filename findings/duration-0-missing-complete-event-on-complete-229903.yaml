cases:
  - id: fuzz/duration-0-missing-complete-event-on-complete-229903
    why: In anime.js, when the duration is not above 0 and the step is complete, the complete event is missing.
    observe: [complete]
    motion: {from: 0, to: 1, duration: 0}
    steps:
      - complete: m
        expect: {complete: 1}

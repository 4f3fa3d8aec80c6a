cases:
  - id: fuzz/extra-complete-event-on-boundary-4fb401
    why: In Motion, when time is exactly on a boundary, the complete event fires where it should not.
    observe: [complete]
    motion: {from: 0, to: 1, duration: 1}
    steps:
      - set_speed: -1
      - tick: 0
        expect: {complete: 0}

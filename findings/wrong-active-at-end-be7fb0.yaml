cases:
  - id: fuzz/wrong-active-at-end-be7fb0
    why: In Motion, when it should be Completed, the active flag is true instead of false.
    observe: [active]
    motion: {from: 0, to: 1, duration: 1}
    steps:
      - tick: 1.5
      - seek: 1.5
        expect: {active: false}

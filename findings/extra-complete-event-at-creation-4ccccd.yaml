cases:
  - id: fuzz/extra-complete-event-at-creation-4ccccd
    why: In GSAP, when the step is create, the complete event fires where it should not.
    observe: [complete]
    steps:
      - create: m
        from: 0
        to: 1
        duration: 1
        delay: -1
        expect: {complete: 0}

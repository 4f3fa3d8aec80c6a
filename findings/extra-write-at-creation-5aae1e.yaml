cases:
  - id: fuzz/extra-write-at-creation-5aae1e
    why: In GSAP, when the step is create, the value is written where it should not.
    observe: [writes]
    steps:
      - create: m
        from: 0
        to: 1
        duration: 1
        delay: -0.5
        immediate_bind: false
        expect: {writes: []}

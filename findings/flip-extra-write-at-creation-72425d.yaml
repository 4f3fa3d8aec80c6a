cases:
  - id: fuzz/flip-extra-write-at-creation-72425d
    why: In GSAP, when the loop type is Flip and the step is create, the value is written twice instead of once.
    observe: [writes]
    steps:
      - create: m
        from: 0
        to: 1
        duration: 1
        delay: -2
        loops: 2
        loop_type: Flip
        expect: {writes: [0]}

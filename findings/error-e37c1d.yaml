cases:
  - id: fuzz/error-e37c1d
    why: LitMotion runs this case, but GSAP reports an error.
    observe: [value, writes, loop, loop_count, complete, cancel, order, time, active, playing, error]
    steps:
      - create: a
        from: 0
        to: 1
        duration: 0
        on_complete: [{complete: b}]
      - {create: b, from: 0, to: 1, duration: 1}

cases:
  - id: fuzz/error-f74204
    why: LitMotion runs this case, but Motion reports an error.
    observe: [value, writes, complete, cancel, order, time, active, playing, error]
    steps:
      - create: a
        from: 0
        to: 1
        duration: 0
        on_complete: [{complete: b}]
      - {create: b, from: 0, to: 1, duration: 1}

cases:
  - id: fuzz/error-306166
    why: LitMotion runs this case, but anime.js reports an error.
    observe: [value, writes, loop, loop_count, complete, cancel, order, time, active, playing, error]
    steps:
      - create: a
        from: 0
        to: 1
        duration: 1
        on_value: [{cancel: b}]
      - {sequence: s, items: [{append: a}]}
      - {sequence: t, items: [{append: s}]}
      - {create: b, from: 0, to: 1, duration: 1}

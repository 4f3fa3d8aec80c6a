format: 1
cases:
  - id: ours/hitch
    why: One long frame crosses three boundaries.
    rule: event.loop-once
    motion: {loops: 5}
    steps:
      - tick: 0.5
      - {tick: 2.7, expect: {value: 0.2, loop_count: [3]}}
  - id: ours/yoyo-$ease
    rule: own.yoyo
    observe: all
    motion: {ease: $ease, loops: 2, loop_type: yoyo, to: 10f}
    steps: [at: 1.25, at: 2.5, at: 3, at: 4]
    table: [[ease], [out_quad]]
  - id: ours/order
    steps:
      - {create: a}
      - {create: b, kind: int, to: 7}
      - {create: c, kind: punch}
      - {sequence: s, items: [{append: a}, {append: b}, {append: c}]}
      - tick: 1/2

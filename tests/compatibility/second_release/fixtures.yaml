format: 1
cases:
  - id: ours/spinner-then-fade
    steps:
      - {create: spinner, loops: infinite}
      - create: loading
        on_complete: [{cancel: spinner}, {create: fade, from: 1, to: 0}]
      - tick: 1.25
        expect: [{motion: spinner, cancel: 1}, {motion: fade, value: 1}]
  - id: ours/flicker
    steps:
      - {create: grow, target: scale, from: 1, to: 2}
      - {create: shrink, target: scale, from: 2, to: 0}
      - {sequence: s, items: [{append: grow}, {append: shrink}]}
      - {tick: 0.25, expect: {target: scale, value: 1.25}}
  - id: ours/in-a-row
    steps:
      - {repeat: 3, steps: [{create: m#}]}
      - {sequence: s, items: [{repeat: 3, items: [{append: m#}]}]}
      - {tick: 2.5, expect: {motion: m3, value: 0.5}}
  - id: ours/menu
    motion: {dispatcher: menu, on_value: throw, immediate_bind: false}
    steps: [{tick: 0.5, dispatcher: menu}]
  - id: ours/fade
    strict: true
    motion: {kind: Color, from: "#000", to: "#ee8800", duration: 2}
    steps: [{tick: 1, expect: {value: "#774400"}}]
  - id: ours/turn
    motion: {kind: Quaternion, to: "(0, 90, 0)", loops: 2, loop_type: Yoyo, curve: [[0, 0], [0.5, 0.9], [1, 1]]}
    steps: [tick: 1.25]
  - id: ours/typing
    motion: {kind: text, to: <b>Größe</b> 12, rich_text: true, scramble: Numerals}
    steps: [{tick: 0.25, frames: 4}]
  - id: ours/shake
    observe: [writes]
    motion: {kind: shake, frequency: 1, seed: 7}
    steps: [{tick: 0.125, frames: 4}]
  - id: ours/throws
    motion: {kind: long, to: 9007199254740992}
    steps: [tick: 0.5]

cases:
  - id: fuzz/quirk-seek-drops-loop-event-ea007f
    why: In GSAP, when it should be Delayed, the loop event fires where it should not. That is the corrected form
      of a quirk; if it is meant, add --corrected seek-drops-loop-event.
    observe: [loop]
    motion: {from: 0, to: 1, duration: 1, delay: 2, delay_type: EveryLoop, loops: 3}
    steps:
      - seek: 7
        expect: {loop: 0}

/** Holds motions, and gives them their turns one at a time, oldest first. */
export class Dispatcher {
  // Children and disposed motions drop out, so that later frames do not pay for them.
  #motions = new Set();

  add(motion) {
    this.#motions.add(motion);
  }

  frame(dt, timeScale = 1) {
    this.giveTurns((motion) => (motion.ignoreTimeScale ? dt : dt * timeScale));
  }

  giveTurns(deltaOf) {
    // A copy, so that a motion that a callback creates waits for the next frame.
    for (const motion of [...this.#motions]) {
      if (motion.inSequence) {
        this.#motions.delete(motion);
      } else if (motion.active) {
        motion.advance(deltaOf(motion));
      } else {
        motion.dispose();
        this.#motions.delete(motion);
      }
    }
  }
}

/** A named dispatcher: it has one clock, and no time scale. */
export class ManualDispatcher extends Dispatcher {
  #clock = 0;
  #kinds = new Set();
  #lateKinds = new Set();
  #lateKindsJump;

  constructor(quirks) {
    super();
    this.#lateKindsJump = quirks.has("late-kind-jumps");
  }

  add(motion) {
    super.add(motion);
    if (this.#lateKindsJump && !this.#kinds.has(motion.kind)) this.#lateKinds.add(motion.kind);
    this.#kinds.add(motion.kind);
  }

  frame(dt) {
    this.#clock += dt;
    this.giveTurns((motion) => (this.#lateKinds.has(motion.kind) ? this.#clock : dt));
    this.#lateKinds.clear();
  }
}

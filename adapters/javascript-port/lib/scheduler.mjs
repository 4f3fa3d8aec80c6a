import { Motion } from "./motion.mjs";
import { createSequence } from "./sequence.mjs";

/** Creates motions, and drives them frame by frame. */
export class Scheduler {
  // Children and disposed motions drop out, so that later frames do not pay for them.
  #motions = new Set();

  create(options) {
    return this.#add(new Motion(options));
  }

  sequence(items, options = {}) {
    return this.#add(createSequence(items, options));
  }

  frame(dt, timeScale = 1) {
    for (const motion of this.#motions) {
      if (!motion.active) motion.dispose();
      if (!motion.active || motion.inSequence) this.#motions.delete(motion);
    }
    for (const motion of this.#motions) motion.advance(dt * timeScale, dt);
  }

  #add(motion) {
    this.#motions.add(motion);
    return motion;
  }
}

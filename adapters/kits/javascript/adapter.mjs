// Translates the suite's steps into calls on your library, and reports what the library does.

import { EASES } from "./easing.mjs";
import { serve } from "./host.mjs";
import { Motion } from "./motion.mjs";

// Name each feature as your library gains it, such as "seek" or "loop.Yoyo". Other cases are skipped.
const features = [];

/**
 * Called anew for each case. To add a step such as `seek`, add a method of that name.
 * @param {import("./host.mjs").Emit} emit
 * @returns {import("./host.mjs").World}
 */
function createWorld(emit) {
  const motions = new Map();

  return {
    create(step) {
      const motion = new Motion({
        from: step.from,
        to: step.to,
        duration: step.duration,
        delay: step.delay,
        loops: step.loops,
        ease: EASES[step.ease],
        onValue: (value) => emit(step.motion, "value", { value }),
        onComplete: () => emit(step.motion, "complete"),
      });
      motions.set(step.motion, motion);
    },

    frame(dt, timeScale, dispatcher) {
      // A copy, since a callback may add a motion.
      for (const motion of [...motions.values()]) motion.update(dt);
    },

    // Give each field that `features` declares: { time: motion.time } for "observe.time".
    *states() {
      for (const [name, motion] of motions) yield [name, {}];
    },
  };
}

await serve({ name: "my-library", version: "0.1.0", features }, createWorld);

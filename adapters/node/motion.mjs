// Motion's animate(), on its own frame loop, with the adapter in the place of the browser.

import { setImmediate as promisesSettled } from "node:timers/promises";
import { Installed } from "./installed.mjs";
import { ms, repeatDelay, repeats } from "./library.mjs";

// A page's clock is never at 0, and Motion takes a start time of 0 for none.
const PAGE_AGE = 2 ** 20;
let now = PAGE_AGE;
const frameRequests = new Set();
performance.now = () => now;
// Motion takes hold of this as it loads.
globalThis.requestAnimationFrame = (callback) => frameRequests.add(callback);
// It asks whether what it animates is one of these.
for (const name of ["Element", "HTMLElement", "SVGElement"]) globalThis[name] = class {};

const installed = new Installed("motion", { oldest: "11.16", newest: "15.0" });
const { animate, cancelFrame, frame, motionValue } = installed.load();

const features = [
  ...["seek", "speed", "speed.negative", "complete", "cancel", "loop.Flip", "loop.Yoyo", "delay.EveryLoop"],
  ...["observe.time", "observe.active", "observe.playing"],
  ...["callbacks", "update_order", "kind.vector"],
];

// Its easeIn, easeOut and easeInOut are the CSS curves, which are none of the 31.
const EASES = {
  Linear: "linear",
  InCirc: "circIn",
  OutCirc: "circOut",
  InOutCirc: "circInOut",
  InBack: "backIn",
  OutBack: "backOut",
  InOutBack: "backInOut",
};

const REPEAT_TYPES = { Restart: "loop", Yoyo: "reverse", Flip: "mirror" };

function browserFrame() {
  const callbacks = [...frameRequests];
  frameRequests.clear();
  for (const callback of callbacks) callback(now);
}

/**
 * Does what Motion's default driver does, and can also give its one animation a frame of no length.
 * Motion leaves the effect of a seek or of complete() to the next frame, and a whole frame would write every value.
 */
class Driver {
  /** Whether a step has been made that the animation's next turn is to show. */
  owesFrame = false;
  /** Missing while Motion has the driver stopped. */
  #turn;

  attach(update) {
    const turn = () => {
      this.owesFrame = false;
      update(now);
    };
    return {
      start: (keepAlive = true) => frame.update((this.#turn = turn), keepAlive),
      stop: () => {
        cancelFrame(turn);
        this.#turn = undefined;
      },
      now: () => now,
    };
  }

  payFrame() {
    this.owesFrame = false;
    this.#turn?.();
  }

  close() {
    cancelFrame(this.#turn);
  }
}

// Older controls are a group with no `state` of its own. For a motion of no length, the group is empty.
const animationOf = (controls) => (controls?.animations ? animationOf(controls.animations[0]) : controls);
const stateOf = (controls) => animationOf(controls)?.state ?? "idle";

// `time` leaves out the delay when read, though not when set. During the delay only startTime shows how far it is.
function timeOf({ controls, delay }) {
  if (!animationOf(controls)) return 0;
  const sinceStart = ((now - controls.startTime) * controls.speed) / 1000;
  const waiting = stateOf(controls) === "running" && controls.speed > 0 && sinceStart < delay;
  return waiting ? sinceStart : controls.time + delay;
}

function createWorld(emit) {
  const motions = new Map();
  let fault;
  now = PAGE_AGE;

  // An exception that passes through Motion's frame loop stops it for good, and with it every later case.
  const guarded =
    (action) =>
    (...values) => {
      try {
        action(...values);
      } catch (error) {
        fault ??= error;
      }
    };

  /** A step whose effect Motion leaves to the next frame. */
  const deferred = (action) => (step) => {
    const { controls, driver } = motions.get(step.motion);
    driver.owesFrame = true;
    action(controls, step);
  };

  const owing = () => [...motions.values()].find(({ driver }) => driver.owesFrame);

  return {
    create(step) {
      if (!(step.ease in EASES)) throw new Error(`Motion has no ease ${step.ease}`);
      const driver = new Driver();
      const controls = animate(motionValue(step.from), [step.from, step.to], {
        duration: step.duration,
        ease: EASES[step.ease],
        delay: step.delay,
        repeat: repeats(step),
        repeatType: REPEAT_TYPES[step.loop_type],
        repeatDelay: repeatDelay(step),
        // Otherwise a first frame of more than 40 ms becomes the start.
        startTime: now,
        driver: (update) => driver.attach(guarded(update)),
        onUpdate: guarded((value) => emit(step.motion, "value", { value })),
        onComplete: guarded(() => emit(step.motion, "complete")),
        onStop: guarded(() => emit(step.motion, "cancel")),
      });
      motions.set(step.motion, { controls, driver, delay: step.delay });
    },
    frame(dt) {
      now += ms(dt);
      browserFrame();
    },
    seek: deferred((controls, { time }) => (controls.time = time)),
    complete: deferred((controls) => controls.complete()),
    set_speed: ({ motion, speed }) => (motions.get(motion).controls.speed = speed),
    // Motion's cancel() goes back to the start value. stop() is the one that leaves it alone.
    cancel: ({ motion }) => motions.get(motion).controls.stop(),
    // In newer versions, onComplete waits for a promise.
    async settle() {
      await promisesSettled();
      for (let motion = owing(); motion; motion = owing()) {
        motion.driver.payFrame();
        await promisesSettled();
      }
      if (fault) throw fault;
    },
    *states() {
      for (const [name, motion] of motions) {
        const state = stateOf(motion.controls);
        const playing = state === "running";
        yield [name, { time: timeOf(motion), active: playing || state === "paused", playing }];
      }
    },
    close() {
      for (const { driver } of motions.values()) driver.close();
      // What a motion of no length has left on the frame loop.
      browserFrame();
    },
  };
}

await installed.serve({ name: "Motion", features, eases: Object.keys(EASES), time_resolution: 0.001 }, createWorld);

// Motion's animate(), on its own frame loop, with the adapter in the place of the browser.

import { setImmediate as promisesSettled } from "node:timers/promises";
import { Installed } from "./installed.mjs";
import { madeOnDemand, ms, outline, targetsAndVariants } from "./library.mjs";
import { EASES, Spelling, variantsOf } from "./motion-variants.mjs";

// A page's clock is never at 0, and Motion takes a start time of 0 for none.
const PAGE_AGE = 2 ** 20;
let now = PAGE_AGE;
const frameRequests = new Set();
performance.now = () => now;
// Motion takes hold of this as it loads.
globalThis.requestAnimationFrame = (callback) => frameRequests.add(callback);
// It asks whether what it animates is one of these.
for (const name of ["Element", "HTMLElement", "SVGElement", "NodeList"]) globalThis[name] = class {};

const installed = new Installed("motion", { oldest: "11.16", newest: "15.0" });
const library = installed.load();
const { animate, cancelFrame, createRenderBatcher, frame, time: motionsClock } = library;

const has = {
  /** What animate() returns can be changed while it plays. */
  timeline: "addPause" in animate(0, 1, { duration: 0 }),
  finished: !installed.isBefore("12.7"),
  callbackSegments: !installed.isBefore("12.34"),
  turningSegments: !installed.isBefore("12.43"),
};

const features = [
  ...["seek", "speed", "speed.negative", "complete", "cancel", "loop.Flip", "loop.Yoyo", "delay.EveryLoop"],
  ...["observe.time", "observe.active", "observe.playing"],
  ...["callbacks", "update_order", "kind.vector", ...(createRenderBatcher ? ["dispatchers"] : [])],
  ...["laws.sequence", "seek.finished", "pause", "restart", "reverse", "revert", "target", "target.read"],
  ...(has.timeline ? ["call", "sequence.add", "sequence.remove"] : []),
];
const lacks = [
  ...["sequence.ease", "sequence.child_events"],
  // cancel() goes back to the first keyframe, and not to what a target held before.
  "revert+target",
  // A nested sequence has no options of its own.
  ...(has.timeline ? ["sequence.nested+sequence.loops", "sequence.nested+sequence.delay"] : ["sequence.nested"]),
  ...(has.turningSegments ? [] : ["loop.Flip", "loop.Yoyo", "delay.EveryLoop"]).map(
    (name) => `sequence.child_loops+${name}`,
  ),
];

function browserFrame() {
  const callbacks = [...frameRequests];
  frameRequests.clear();
  for (const callback of callbacks) callback(now);
}

const pageClock = { now: () => now, schedule: frame.update, cancel: cancelFrame };

/** Motion pauses, stops and changes speed by a global clock, so that has to agree with the driver's. */
function onClock(clock, action) {
  const before = motionsClock.now();
  motionsClock.set(clock.now());
  try {
    action();
  } finally {
    motionsClock.set(before);
  }
}

/** A dispatcher: one more of Motion's frame loops, which animations are put on through their driver. */
function ownClock() {
  const { schedule, cancel, steps, state } = createRenderBatcher(() => {}, true);
  let time = PAGE_AGE;
  return {
    now: () => time,
    schedule: schedule.update,
    cancel,
    advance(elapsed) {
      time += elapsed;
      onClock(this, () => steps.update.process(state));
    },
  };
}

/**
 * Does what Motion's default driver does, and can also give its one motion a frame of no length.
 * Motion leaves the effect of a seek or of complete() to the next frame, and a whole frame would write every value.
 */
class Driver {
  /** Whether a step has been made that the motion's next turn is to show. */
  owesFrame = false;
  /** Of the animations that Motion has not stopped. A sequence can have one for each value. */
  #turns = new Set();

  constructor(clock) {
    this.clock = clock;
  }

  attach(update) {
    const { now, schedule, cancel } = this.clock;
    const turn = () => {
      this.owesFrame = false;
      update(now());
    };
    return {
      start: (keepAlive = true) => {
        this.#turns.add(turn);
        schedule(turn, keepAlive);
      },
      stop: () => {
        cancel(turn);
        this.#turns.delete(turn);
      },
      now,
    };
  }

  payFrame() {
    this.owesFrame = false;
    for (const turn of [...this.#turns]) turn();
  }

  close() {
    for (const turn of this.#turns) this.clock.cancel(turn);
  }
}

// Older controls are a group with no `state` of its own. For a motion of no length, the group is empty.
const animationOf = (controls) => (controls?.animations ? animationOf(controls.animations[0]) : controls);
const stateOf = (controls) => animationOf(controls)?.state ?? "idle";

// `time` leaves out the delay when read, though not when set. During the delay only startTime shows how far it is.
function timeOf({ controls, delay, driver }) {
  if (!animationOf(controls)) return 0;
  const sinceStart = ((driver.clock.now() - controls.startTime) * controls.speed) / 1000;
  const waiting = stateOf(controls) === "running" && controls.speed > 0 && sinceStart < delay;
  return waiting ? sinceStart : controls.time + delay;
}

/** What was thrown where the host cannot catch it. */
let fault;
// Older versions start an animation inside a promise.
process.on("unhandledRejection", (error) => (fault ??= error));

function createWorld(report, steps) {
  const motions = new Map();
  const dispatcherNamed = madeOnDemand(ownClock);
  fault = undefined;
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
  const emit = guarded(report);
  const { steps: shared, targetOf, uses } = targetsAndVariants(emit, (step) => spelling.subject(step));
  const { isChild, ...layout } = outline(steps);
  const spelling = new Spelling(library, { emit, uses, targetOf, ...layout });

  /** `make` is given the options for the clock and for the end, and returns what animate() does. */
  function play(step, make) {
    const driver = new Driver(step.dispatcher ? dispatcherNamed(step.dispatcher) : pageClock);
    // A first frame of more than 40 ms would become the start. `startTime` prevents that, but holds for every play.
    driver.owesFrame = Boolean(step.kept) || step.op === "sequence";
    const controls = make({
      driver: (update) => driver.attach(guarded(update)),
      ...(!driver.owesFrame && { startTime: driver.clock.now() }),
      ...(!usesPromise() && { onComplete: () => emit(step.motion, "complete") }),
      ...(uses("autoplay-off") && { autoplay: false }),
    });
    motions.set(step.motion, { controls, driver, delay: step.delay, step });
    if (uses("autoplay-off")) controls.play();
    awaitEnd(step.motion);
  }

  const usesPromise = () => uses("then") || uses("finished-late");

  /** Each play has a promise of its own. */
  function awaitEnd(name) {
    const motion = motions.get(name);
    if (!usesPromise() || motion.isAwaited) return;
    motion.isAwaited = true;
    const tell = () => {
      motion.isAwaited = false;
      emit(name, "complete");
    };
    if (uses("then")) motion.controls.then(tell);
    else motion.askLate = () => motion.controls.finished.then(tell);
  }

  const control = (action) => (step) => {
    const { controls, driver } = motions.get(step.motion);
    onClock(driver.clock, () => action(controls, step));
  };

  /** A step whose effect Motion leaves to the next frame. */
  const deferred = (action) =>
    control((controls, step) => {
      motions.get(step.motion).driver.owesFrame = true;
      action(controls, step);
    });

  const owing = () => [...motions.values()].find(({ driver }) => driver.owesFrame);

  return {
    ...shared,
    create(step) {
      if (!(step.ease in EASES)) throw new Error(`Motion has no ease ${step.ease}`);
      if (!isChild(step)) play(step, (options) => spelling.animate(step, options));
    },
    call() {},
    sequence: (step) => isChild(step) || play(step, (options) => spelling.sequence(step, options)),
    add: ({ motion, item }) => spelling.add(motions.get(motion), item),
    remove: ({ motion, child }) => motions.get(motion).controls.remove(spelling.items.get(child)),
    frame(dt, _timeScale, dispatcher) {
      if (dispatcher) return dispatcherNamed(dispatcher).advance(ms(dt));
      now += ms(dt);
      browserFrame();
    },
    seek: deferred((controls, { time }) => {
      const isHeld = uses("seek-while-paused") && stateOf(controls) === "running";
      if (isHeld) controls.pause();
      if (uses("progress")) controls.progress = time / controls.duration;
      else controls.time = time;
      if (isHeld) controls.play();
    }),
    complete: deferred((controls) => controls.complete()),
    set_speed: control((controls, { speed }) => (controls.speed = speed)),
    pause: deferred((controls) => controls.pause()),
    // play() would also start a finished animation again.
    resume: control((controls) => stateOf(controls) === "paused" && controls.play()),
    reverse: control((controls) => (has.timeline ? controls.reverse() : (controls.speed *= -1))),
    restart: deferred((controls, { motion }) => {
      if (controls.speed < 0) controls.speed *= -1;
      // play() starts again only if the animation has finished.
      if (uses("cancel-then-play")) controls.cancel();
      // A seek does not fire a call that it lands on. A time before the start counts as the start.
      else if (uses("rewind") || stateOf(controls) !== "finished") controls.time = spelling.opensWithCall ? -1 : 0;
      controls.play();
      awaitEnd(motion);
    }),
    revert: control((controls) => controls.cancel()),
    // Motion's cancel() goes back to the start value. stop() is the one that leaves it alone.
    cancel: control((controls, { motion }) => (uses("value-stop") ? spelling.subjects.get(motion) : controls).stop()),
    // In newer versions, onComplete waits for a promise.
    async settle() {
      await promisesSettled();
      for (let motion = owing(); motion; motion = owing()) {
        motion.driver.payFrame();
        // Only a whole frame copies values to an object.
        if (spelling.animatesObjects) browserFrame();
        await promisesSettled();
      }
      for (const motion of motions.values()) {
        if (!motion.askLate || !["finished", "idle"].includes(stateOf(motion.controls))) continue;
        motion.askLate();
        motion.askLate = undefined;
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

const hello = { features, lacks: lacks.map((name) => `laws.${name}`), variants: variantsOf(has) };
await installed.serve({ name: "Motion", ...hello, eases: Object.keys(EASES), time_resolution: 0.001 }, createWorld);

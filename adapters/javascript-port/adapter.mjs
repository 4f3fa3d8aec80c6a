// The adapter for the port in lib/, which was written from docs/spec.md alone and computes in binary64 throughout.

import { Refusal, serve } from "../node/host.mjs";
import { MotionError } from "./lib/motion.mjs";
import { Scheduler } from "./lib/scheduler.mjs";
import { integer, linear, punch } from "./lib/values.mjs";

const KINDS = {
  float: (step) => linear(step.from, step.to),
  double: (step) => linear(step.from, step.to),
  int: (step) => integer(step.from, step.to, step.rounding),
  punch: (step) => punch(step.from, step.to, step.frequency, step.damping_ratio),
};

function reportingRefusals(perform) {
  return (step) => {
    try {
      perform(step);
    } catch (error) {
      throw error instanceof MotionError ? new Refusal(error.reason) : error;
    }
  };
}

function createWorld(emit) {
  const scheduler = new Scheduler();
  const motions = new Map();
  // Apart from `motions`, so that reporting the states does not walk over every child.
  const listed = new Map();

  function add(name, motion) {
    motions.set(name, motion);
    listed.set(name, motion);
  }

  const control = (perform) => reportingRefusals((step) => perform(motions.get(step.motion), step));

  const options = (step) => ({
    ease: step.ease,
    delay: step.delay,
    delayType: step.delay_type,
    skipValuesDuringDelay: step.skip_values_during_delay,
    loops: step.loops,
    loopType: step.loop_type,
    immediateBind: step.immediate_bind,
    ignoreTimeScale: step.ignore_time_scale,
    onLoop: (loops) => emit(step.motion, "loop", { loops }),
    onComplete: () => emit(step.motion, "complete"),
    onCancel: () => emit(step.motion, "cancel"),
  });

  return {
    create(step) {
      const motion = scheduler.create({
        ...options(step),
        duration: step.duration,
        valueAt: KINDS[step.kind](step),
        onValue: (value) => emit(step.motion, "value", { value }),
      });
      add(step.motion, motion);
    },
    sequence: reportingRefusals((step) => {
      const items = step.items.map((item) => ({ ...item, motion: motions.get(item.motion) }));
      add(step.motion, scheduler.sequence(items, options(step)));
      for (const item of step.items) listed.delete(item.motion);
    }),
    frame: (dt, timeScale) => scheduler.frame(dt, timeScale),
    seek: control((motion, { time }) => motion.seek(time)),
    set_speed: control((motion, { speed }) => motion.setSpeed(speed)),
    preserve: control((motion) => motion.preserve()),
    complete: control((motion) => motion.complete()),
    cancel: control((motion) => motion.cancel()),
    states: () =>
      Array.from(listed, ([name, { status, time, completedLoops, active, playing }]) => [
        name,
        { status, time, completed_loops: completedLoops, active, playing },
      ]),
  };
}

await serve({ name: "javascript-port", version: "1.0.0", features: ["*"] }, createWorld);

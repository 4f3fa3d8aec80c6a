// The adapter for the port in lib/, which was written from docs/spec.md alone and computes in binary64 throughout.
//
//   node adapter.mjs [--corrected all | --corrected seek-revives,counter-wraps]

import { parseArgs } from "node:util";

import { CallbackError, Refusal, serve } from "../node/host.mjs";
import { Dispatcher, ManualDispatcher } from "./lib/dispatcher.mjs";
import { Motion, MotionError } from "./lib/motion.mjs";
import { quirksExcept } from "./lib/quirks.mjs";
import { createSequence } from "./lib/sequence.mjs";
import { createOptions, timingOptions } from "./parameters.mjs";

const FEATURES = [
  "*",
  "callbacks",
  "callbacks.throw",
  "dispatchers",
  "update_order",
  "curve",
  "kind.long",
  "kind.quaternion",
  "kind.shake",
  "kind.text",
  "kind.vector",
  "text.rich",
  "text.scramble",
];

function reportingRefusals(perform) {
  return (step) => {
    try {
      perform(step);
    } catch (error) {
      throw error instanceof MotionError ? new Refusal(error.reason) : error;
    }
  };
}

function createWorld(emit, quirks) {
  // The default dispatcher has no name.
  const dispatchers = new Map([[undefined, new Dispatcher()]]);
  const motions = new Map();
  // Apart from `motions`, so that reporting the states does not walk over children and disposed motions.
  const listed = new Map();

  function dispatcher(name) {
    if (!dispatchers.has(name)) dispatchers.set(name, new ManualDispatcher(quirks));
    return dispatchers.get(name);
  }

  function add(step, motion) {
    dispatcher(step.dispatcher).add(motion);
    motions.set(step.motion, motion);
    listed.set(step.motion, motion);
  }

  const control = (perform) => reportingRefusals((step) => perform(motions.get(step.motion), step));

  const sharedOptions = (step) => ({
    ...timingOptions(step),
    quirks,
    onLoop: (loops) => emit(step.motion, "loop", { loops }),
    onComplete: () => emit(step.motion, "complete"),
    onCancel: () => emit(step.motion, "cancel"),
    onError(error) {
      if (!(error instanceof CallbackError)) throw error;
      emit(error.motion, "error");
    },
  });

  return {
    create(step) {
      const onValue = (value) => emit(step.motion, "value", { value });
      add(step, new Motion({ ...sharedOptions(step), ...createOptions(step), onValue }));
    },
    sequence: reportingRefusals((step) => {
      const items = step.items.map((item) => ({ ...item, motion: motions.get(item.motion) }));
      add(step, createSequence(items, sharedOptions(step)));
      for (const item of step.items) listed.delete(item.motion);
    }),
    frame: (dt, timeScale, name) => dispatcher(name).frame(dt, timeScale),
    seek: control((motion, { time }) => motion.seek(time)),
    set_speed: control((motion, { speed }) => motion.setSpeed(speed)),
    preserve: control((motion) => motion.preserve()),
    complete: control((motion) => motion.complete()),
    cancel: control((motion) => motion.cancel()),
    *states() {
      for (const [name, { status, time, completedLoops, active, playing }] of listed) {
        yield [name, { status, time, completed_loops: completedLoops, active, playing }];
        if (status === "Disposed") listed.delete(name);
      }
    },
  };
}

function quirksFromArguments() {
  try {
    const { values } = parseArgs({ options: { corrected: { type: "string" } } });
    return quirksExcept(values.corrected?.split(",") ?? []);
  } catch (error) {
    console.error(`javascript-port: ${error.message}`);
    process.exit(2);
  }
}

const quirks = quirksFromArguments();
await serve({ name: "javascript-port", version: "1.2.0", features: FEATURES }, (emit) => createWorld(emit, quirks));

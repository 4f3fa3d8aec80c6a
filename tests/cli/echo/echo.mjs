// The echo adapter that test_kit_protocols.py describes, on the JavaScript kit.

import { Refusal, Unsupported, serve } from "./host.mjs";

function createWorld(emit) {
  const say = (step, value) => emit(step.motion, "value", { value });

  function timing(step) {
    say(step, [step.ease, step.delay_type, step.loop_type, step.dispatcher ?? "default"].join(" "));
    const { delay, loops, skip_values_during_delay, immediate_bind, ignore_time_scale } = step;
    say(step, Float32Array.of(delay, loops, skip_values_during_delay, immediate_bind, ignore_time_scale));
    if (step.reports_start || step.kept) say(step, [step.reports_start ? 1 : 0, step.kept ? 1 : 0]);
  }

  return {
    create(step) {
      timing(step);
      for (const value of [step.kind, step.from, step.kind === "long" ? BigInt(step.to) : step.to]) say(step, value);
      say(step, [step.duration, step.cancel_on_error ? 1 : 0]);
      if (step.writes_to) emit(step.writes_to, "value", { value: [step.reads_start ? 1 : 0, step.relative ? 1 : 0] });
      if (step.kind === "long") say(step, step.rounding);
      if (step.kind === "shake") say(step, [step.frequency, step.damping_ratio, step.seed]);
      if (step.kind === "text") {
        say(step, `${step.scramble} ${step.scramble_characters}`);
        say(step, [Number(step.rich_text), step.seed]);
      }
      for (const { time, value, in_tangent, out_tangent, in_weight = -1, out_weight = -1 } of step.curve ?? []) {
        say(step, [time, value, in_tangent + in_tangent, out_tangent + out_tangent, in_weight, out_weight]);
      }
    },
    sequence(step) {
      timing(step);
      for (const { place, motion = "", at, duration } of step.items) {
        say(step, `${place} ${motion}`);
        if (place === "insert" || place === "interval") say(step, at ?? duration);
      }
    },
    seek: (step) => say(step, step.time),
    set_speed(step) {
      say(step, step.speed);
      emit(step.motion, "loop", { loops: 2 });
      emit(step.motion, "loop");
    },
    preserve({ motion }) {
      throw motion === "unsupported" ? new Unsupported("no way") : new Refusal("in_sequence");
    },
    complete({ motion }) {
      try {
        emit(motion, "complete");
      } catch (error) {
        emit(error.motion, "error");
      }
    },
    cancel({ motion }) {
      try {
        emit(motion, "cancel");
      } catch {}
    },
    use: ({ variant }) => emit("use", "value", { value: variant }),
    target: (step) => say(step, step.value),
    add: ({ item }) => emit(item.motion, "value", { value: item.at }),
    remove: (step) => say(step, step.child),
    restart: ({ motion }) => emit(motion, "start"),
    resume: ({ motion }) => emit(motion, "call"),
    ...Object.fromEntries(["call", "pause", "reverse", "revert"].map((op) => [op, (step) => say(step, op)])),
    frame: (dt, timeScale, dispatcher) => emit(dispatcher ?? "default", "value", { value: [dt, timeScale] }),
    states: () => [
      ["full", { status: "Delayed", time: 0.5, completed_loops: 3, active: true, playing: false }],
      ["bare", {}],
    ],
  };
}

const hello = { name: "echo", version: "1", features: ["callbacks"], lacks: ["delay"], eases: ["Linear"] };
hello.habits = ["chain"];
hello.variants = [{ name: "keys", of: "seek", lacks: ["ease"], group: "values", own_path: true }];
await serve({ ...hello, value_resolution: 0.5, time_resolution: 0.25 }, createWorld);

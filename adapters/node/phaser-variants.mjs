// The ways in which Phaser spells a tween.

import { eachProperty, ms, repeatDelay, splitEase } from "./library.mjs";

/** What a chain cannot do, and what a Timeline cannot. */
export const ONLY_TIMELINE = ["call", "sequence.parallel", "sequence.interval"];
export const ONLY_CHAIN = [
  ...["sequence.delay", "sequence.remove", "speed", "time_scale"],
  // Its tweens end a frame after their time, so the next one would read a value that is not final.
  "target.relative",
  // It goes on with the events that are due in the frame.
  "callbacks",
];

export const variantsOf = (hasTimeline) => [
  { name: "getters", group: "values" },
  { name: "functions", group: "values" },
  { name: "linear-points", group: "values", lacks: ["target.read"] },
  { name: "bezier-points", group: "values", lacks: ["target.read"] },
  { name: "per-property", group: "values" },
  { name: "stagger", group: "values", of: "delay" },
  { name: "counter", group: "values", lacks: ["target", "sequence"] },
  { name: "stepped", group: "values", own_path: true, lacks: ["ease"] },
  { name: "existing", group: "making", lacks: ["sequence"] },
  { name: "add-multiple", group: "making", lacks: ["sequence"] },
  { name: "paused-then-play", group: "making", lacks: ONLY_TIMELINE },
  { name: "persist", group: "making", lacks: ONLY_TIMELINE },
  { name: "chain-by-add", group: "making", of: "sequence", lacks: ONLY_TIMELINE },
  { name: "chain-repeat", group: "making", of: "sequence.loops", lacks: ONLY_TIMELINE },
  ...(hasTimeline ? ["timeline", "timeline-from"] : []).map((name) => ({
    name,
    group: "making",
    of: "sequence",
    lacks: ONLY_CHAIN,
  })),
  { name: "listeners", group: "making", lacks: ONLY_TIMELINE },
  // onActive comes before the delay, and again with each seek and restart.
  { name: "on-active", group: "making", lacks: ["delay", "seek", "restart", ...ONLY_TIMELINE] },
  { name: "paused-flag", group: "control", of: "pause", lacks: ONLY_TIMELINE },
  { name: "coarse-seek", group: "control", of: "seek" },
  { name: "play-again", group: "control", of: "restart", lacks: ONLY_TIMELINE },
  { name: "remove", group: "control", of: "cancel", lacks: ONLY_TIMELINE },
];

/** A yoyo goes there and back in one play. */
export const repeatOf = ({ loops, loop_type }) => (loops < 0 ? -1 : loops / (loop_type === "Yoyo" ? 2 : 1) - 1);

function easeName(ease) {
  if (ease === "Linear") return ease;
  const [direction, family] = splitEase(ease);
  return `${family}.ease${direction}`;
}

function timingOf(step, uses) {
  const yoyo = step.loop_type === "Yoyo";
  return {
    duration: ms(step.duration),
    ...(uses("stepped") ? { ease: "Stepped", easeParams: [4] } : { ease: easeName(step.ease) }),
    delay: uses("functions") ? () => ms(step.delay) : ms(step.delay),
    // Not `loop`, which starts each loop with a new frame and so loses the overshoot.
    repeat: repeatOf(step),
    repeatDelay: ms(repeatDelay(step)),
    yoyo,
    hold: yoyo ? ms(repeatDelay(step)) : 0,
  };
}

function endsOf(step, from, to, uses) {
  if (uses("linear-points") || uses("bezier-points")) return [from, (from + to) / 2, to];
  const end = (_target, _key, start) => (step.relative ? start + to - from : to);
  if (uses("getters")) return { getEnd: end, ...(!step.reads_start && { getStart: () => from }) };
  if (uses("functions")) return step.reads_start ? { value: end } : { from: () => from, to: end };
  if (step.reads_start) return { value: step.relative ? `+=${to - from}` : to };
  // `start` is written at once, and `from` when the tween starts.
  return step.delay > 0 && !step.writes_to ? { start: from, from, to } : { from, to };
}

/** All of a tween's configuration but the callbacks for its events. */
export function tweenConfig(step, { target, uses, emit, manager }) {
  const timing = timingOf(step, uses);
  if (uses("counter")) {
    const onUpdate = (tween) => emit(step.motion, "value", { value: tween.getValue() });
    return { from: step.from, to: step.to, ...timing, onUpdate };
  }
  const props = eachProperty(step, (from, to) => endsOf(step, from, to, uses));
  if (uses("per-property")) return { targets: target, value: { ...props.value, ...timing } };
  if (uses("stagger")) timing.delay = manager.stagger(100, { start: timing.delay });
  if (uses("linear-points")) timing.interpolation = "linear";
  if (uses("bezier-points")) timing.interpolation = "bezier";
  return { targets: target, props, ...timing };
}

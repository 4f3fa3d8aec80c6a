// tween.js, which takes the time as an argument.

import { Installed } from "./installed.mjs";
import { eachProperty, madeOnDemand, ms, outline, repeatDelay, repeats } from "./library.mjs";
import { numericTarget, splitEase, targetsAndVariants } from "./library.mjs";

// The package of 18.0 has no entry point.
const installed = new Installed("@tweenjs/tween.js", { oldest: "18.1", newest: "25.0" });
// In versions 20 and 21, only the ES module loads.
const TWEEN = installed.isBefore("20") ? installed.load() : await installed.import("dist/tween.esm.js");
const { Easing, Group, Interpolation, Tween } = TWEEN;
// An older tween belongs to the group that it is made with, and a newer one to the group that adds it.
const madeInGroup = installed.isBefore("24");

const features = [
  ...["complete", "cancel", "loop.Flip", "loop.Incremental", "delay.EveryLoop"],
  ...["observe.loop", "observe.active", "observe.playing"],
  ...["callbacks", "dispatchers", "update_order", "kind.vector"],
  ...["laws.sequence", "restart", "restart.canceled", "observe.start", "target", "target.read", "target.relative"],
  ...(Tween.prototype.pause ? ["pause"] : []),
];

// Its sequence is chain(), which only puts one tween after another. A first tween that waits would hide its start.
const lacks = ["parallel", "interval", "nested", "loops", "delay", "child_delay", "ease", "empty", "control"].map(
  (name) => `laws.sequence.${name}`,
);

const LOOPS = ["loops.counted", "loops.infinite"];
const variants = [
  { name: "keyframes", group: "values", lacks: ["loop.Incremental"] },
  { name: "bezier", group: "values", lacks: ["loop.Incremental"] },
  { name: "catmull-rom", group: "values", lacks: ["loop.Incremental"], own_path: true },
  // A relative end is added again on each repeat.
  { name: "relative", group: "values", lacks: LOOPS },
  { name: "nested-object", group: "values", since: "18.6" },
  { name: "nested-array", group: "values", since: "18.6" },
  { name: "read-in-update", group: "values", lacks: ["target", "loop.Flip", "loop.Incremental"] },
  { name: "dynamic", group: "ends", since: "20" },
  { name: "duration-setter", group: "ends", lacks: ["duration.negative"] },
  { name: "second-to", group: "ends" },
  { name: "from-current-values", group: "ends", since: "19" },
  { name: "generated-ease", of: "ease", since: "19" },
  { name: "unset-repeat-delay", of: "delay.EveryLoop" },
  { name: "main-group", group: "updates" },
  { name: "preserving-group", group: "updates" },
  { name: "stop-and-end", of: "complete", since: "18.6" },
].flatMap(({ since = "0", ...variant }) => (installed.isBefore(since) ? [] : [variant]));

const FAMILIES = {
  Sine: "Sinusoidal",
  Quad: "Quadratic",
  Quart: "Quartic",
  Quint: "Quintic",
  Expo: "Exponential",
  Circ: "Circular",
};

function easing(ease) {
  if (ease === "Linear") return Easing.Linear.None;
  const [direction, family] = splitEase(ease);
  return Easing[FAMILIES[family] ?? family][direction];
}

// A signed string is a relative end, which tween.js adds again on each repeat.
const relative = (span) => (span < 0 ? `${span}` : `+${span}`);

const INTERPOLATIONS = { keyframes: "Linear", bezier: "Bezier", "catmull-rom": "CatmullRom" };

function createWorld(emit, caseSteps) {
  const { steps, targetOf, uses } = targetsAndVariants(emit, numericTarget);
  const { isChild } = outline(caseSteps);
  /** By name. A sequence has the first tween of its chain. */
  const motions = new Map();
  /** By child: the `sequence` step that holds it. */
  const parents = new Map();
  const dispatcherNamed = madeOnDemand(() => ({ group: uses("main-group") ? TWEEN : new Group(), now: 0 }));
  const nowOf = ({ dispatcher }) => dispatcherNamed(dispatcher).now;
  let isRestarting = false;

  function endOf(step, from, to) {
    if (Object.keys(INTERPOLATIONS).some(uses)) return [(from + to) / 2, to];
    // In a list, a relative end is worked out only once.
    if (step.relative && step.loop_type === "Restart" && step.loops !== 1) return [relative(to - from)];
    const isRelative = step.relative || step.loop_type === "Incremental" || (uses("relative") && !step.reads_start);
    return isRelative ? relative(to - from) : to;
  }

  /** A chain has no callbacks, so those of its first and last tween stand for it. */
  function fire({ motion, reports_start }, event) {
    if (event === "start" && !reports_start) return;
    const parent = parents.get(motion);
    const index = parent?.items.findIndex((item) => item.motion === motion);
    if (event === "start" && index === 0) emit(parent.motion, event);
    emit(motion, event);
    if (!parent) return;
    const next = parent.items[index + 1];
    if (event === "complete" && next) setStart(motions.get(next.motion));
    else if (event === "complete" || event === "cancel") emit(parent.motion, event);
  }

  // A tween starts from what its target holds, so a start value is put there just before.
  function setStart({ step, target }) {
    if (step.writes_to && !step.reads_start) target.value = step.from;
  }

  function start(motion) {
    setStart(motion);
    motion.tween[uses("from-current-values") ? "startFromCurrentValues" : "start"](nowOf(motion.step));
  }

  function create(step) {
    const { group } = dispatcherNamed(step.dispatcher);
    const target = targetOf(step);
    const nest = (values) => (uses("nested-object") ? { inner: values } : uses("nested-array") ? [values] : values);
    const object = uses("read-in-update") ? {} : nest(target);
    const tween = new Tween(object, madeInGroup && group !== TWEEN ? group : undefined);
    const ends = nest(eachProperty(step, (from, to) => endOf(step, from, to)));
    if (uses("second-to")) tween.to(nest({ value: step.from }), 1);
    if (uses("duration-setter")) tween.to(ends, 1).duration(ms(step.duration));
    else tween.to(ends, ms(step.duration));
    const power = uses("generated-ease") && /^(In|Out)Quad$/.exec(step.ease);
    const ease = power ? Easing.generatePow(2)[power[1]] : easing(step.ease);
    tween
      .easing(ease)
      .interpolation(Interpolation[INTERPOLATIONS[Object.keys(INTERPOLATIONS).find(uses)] ?? "Linear"])
      .delay(ms(step.delay))
      .repeat(repeats(step))
      // Its yoyo swaps the ends and keeps the ease, which is Flip.
      .yoyo(step.loop_type === "Flip")
      .onStart(() => fire(step, "start"))
      .onRepeat(() => fire(step, "loop"))
      .onComplete(() => fire(step, "complete"))
      .onStop(() => isRestarting || fire(step, "cancel"));
    // Left unset, this is the delay again.
    if (!uses("unset-repeat-delay") || step.delay_type !== "EveryLoop") tween.repeatDelay(ms(repeatDelay(step)));
    if (uses("dynamic")) tween.dynamic(true);
    if (uses("read-in-update")) tween.onUpdate((_, share) => (target.value = step.from + (step.to - step.from) * ease(share)));
    const motion = { step, target, tween };
    motions.set(step.motion, motion);
    if (!madeInGroup || !isChild(step)) group.add(tween);
    if (!isChild(step)) start(motion);
  }

  const tweenOf = (name) => motions.get(name).tween;

  return {
    ...steps,
    create,
    sequence(step) {
      const children = step.items.map(({ motion }) => motions.get(motion));
      children.forEach((child, index) => {
        parents.set(child.step.motion, step);
        children[index - 1]?.tween.chain(child.tween);
      });
      motions.set(step.motion, children[0]);
      start(children[0]);
    },
    frame(dt, _timeScale, name) {
      const dispatcher = dispatcherNamed(name);
      dispatcher.now += ms(dt);
      dispatcher.group.update(dispatcher.now, uses("preserving-group") || undefined);
    },
    pause: ({ motion }) => tweenOf(motion).pause(nowOf(motions.get(motion).step)),
    resume: ({ motion }) => tweenOf(motion).resume(nowOf(motions.get(motion).step)),
    restart({ motion }) {
      // start() does nothing to a tween that plays. The stop() before it is no cancel of the case's.
      isRestarting = true;
      tweenOf(motion).stop();
      isRestarting = false;
      tweenOf(motion).start(nowOf(motions.get(motion).step));
    },
    complete: ({ motion }) => (uses("stop-and-end") ? tweenOf(motion).stop() : tweenOf(motion)).end(),
    cancel: ({ motion }) => tweenOf(motion).stop(),
    *states() {
      for (const [name, { tween }] of motions) yield [name, { active: tween.isPlaying(), playing: tween.isPlaying() }];
    },
    close: () => TWEEN.removeAll(),
  };
}

await installed.serve({ name: "tween.js", features, lacks, variants }, createWorld);

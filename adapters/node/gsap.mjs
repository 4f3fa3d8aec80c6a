// GSAP, on a manual clock.

import { variantsOf } from "./gsap-variants.mjs";
import { Unsupported } from "./host.mjs";
import { Installed } from "./installed.mjs";
import {
  eachProperty,
  layOut,
  lowerFirst,
  outline,
  repeatDelay,
  repeats,
  splitEase,
  targetsAndVariants,
} from "./library.mjs";

const installed = new Installed("gsap", { oldest: "3.3", newest: "3.15" });
const { gsap } = installed.load();
// The public package has had CustomEase since 3.9.
const { CustomEase } = installed.has("dist/CustomEase.js") ? installed.load("dist/CustomEase.js") : {};
// In some versions, gsap.registerPlugin() waits for a window.
CustomEase?.register(gsap);
const root = gsap.globalTimeline;
gsap.ticker.remove(gsap.updateRoot);
// The ticker must not sleep, which it first considers at frame 30. Waking it may count a frame, by the wall clock.
gsap.config({ autoSleep: Infinity });
gsap.ticker.frame = 30;
gsap.updateRoot(0);

// The root timeline is a singleton, and clear() leaves its clock and its length as they were.
const emptyRoot = { ...root };

function resetRoot() {
  for (const field of Object.keys(root)) delete root[field];
  Object.assign(root, emptyRoot);
  // The ticker has counted frames since the last case. Until one is drawn, GSAP would put its writes off.
  gsap.updateRoot(0);
}

// iteration() is no count of completed loops: it stops one short at the end.
const features = [
  ...["seek", "speed", "speed.negative", "complete", "cancel", "sequence"],
  ...["time_scale", "loop.Flip", "loop.Yoyo", "loop.Incremental", "delay.EveryLoop", "immediate_bind"],
  ...["observe.loop", "observe.loop_count", "observe.time", "observe.active", "observe.playing"],
  ...["callbacks", "update_order", "kind.vector", ...(CustomEase ? ["curve"] : [])],
  ...["pause", "restart", "reverse", "seek.finished", "call", "sequence.add", "sequence.remove", "observe.start"],
  // Not restart.canceled: a tween that is killed is not meant to be used again.
  ...["target", "target.read", "target.relative", ...(installed.isBefore("3.11") ? [] : ["revert"])],
];
// An eased sequence is a tween of a playhead. That passes the calls on its way back, and never goes before the start.
const lacks = ["call", "duration.zero", "revert+target"].map((name) => `laws.sequence.ease+${name}`);
const variants = variantsOf(gsap, CustomEase).filter(({ since = "3" }) => !installed.isBefore(since));

function easeName(ease) {
  if (ease === "Linear") return "none";
  const [direction, family] = splitEase(ease);
  return `${family.toLowerCase()}.${lowerFirst(direction)}`;
}

/** The curve as the path of a CustomEase, which runs from time 0 to time 1 with no jump. */
function customEase(keys) {
  const last = keys.at(-1);
  if (last.time > 1) throw new Unsupported("the adapter does not cut off a curve that goes on after time 1");
  const points = [keys[0].time, keys[0].value];
  for (const [index, b] of keys.slice(1).entries()) {
    const a = keys[index];
    if (!Number.isFinite(a.out_tangent + b.in_tangent)) throw new Unsupported("the adapter maps no stepped segment");
    const [out, into] = [a.out_weight, b.in_weight].map((weight) => (weight ?? 1 / 3) * (b.time - a.time));
    points.push(a.time + out, a.value + out * a.out_tangent, b.time - into, b.value - into * b.in_tangent);
    points.push(b.time, b.value);
  }
  // A short curve holds its last value.
  if (last.time < 1) points.push(last.time, last.value, 1, last.value, 1, last.value);
  // It follows the path in straight pieces, which at the default precision stray by 1e-4 and more.
  return CustomEase.create("", points.join(), { precision: 1e6 });
}

// totalTime() stands at 0 during the delay. What is left of the wait shows only as a negative rawTime().
const playhead = (animation) =>
  animation.rawTime() < 0 && !animation.reversed() ? animation.rawTime() : animation.totalTime();

/** The steps that act on one animation. */
const controls = {
  // totalTime leaves out the delay.
  seek: (animation, { time }) => animation.totalTime(time - animation.delay()),
  set_speed: (animation, { speed }) => animation.timeScale(speed),
  complete: (animation) => animation.totalProgress(1),
  cancel: (animation) => animation.kill(),
  pause: (animation) => animation.pause(),
  resume: (animation) => animation.resume(),
  restart: (animation) => animation.restart(true),
  reverse: (animation) => (animation.reversed() ? animation.play() : animation.reverse()),
  revert: (animation) => animation.revert(),
};

function createWorld(emit, stepsOfCase) {
  const { isChild } = outline(stepsOfCase);
  const motions = new Map();
  /** The steps of the children that their timeline is yet to make. */
  const waiting = new Map();
  const { steps, targetOf, uses } = targetsAndVariants(emit);
  const chosen = () => variants.filter(({ name }) => uses(name));
  const afterFrame = [];
  let now = 0;
  resetRoot();

  // Only programs ask for the start event. Their children are made by the timeline itself, as people write them.
  const isOfProgram = (step) => step.reports_start || step.op === "call";

  function timing(step) {
    return {
      ease: step.curve ? customEase(step.curve) : easeName(step.ease),
      delay: step.delay,
      repeat: step.loops < 0 ? -1 : repeats(step),
      repeatDelay: repeatDelay(step),
      yoyo: step.loop_type === "Yoyo" || step.loop_type === "Flip",
      yoyoEase: step.loop_type === "Flip",
      repeatRefresh: step.loop_type === "Incremental",
      // Otherwise a tween's first write is put off to the end of the frame.
      lazy: false,
      ...(step.reports_start && { onStart: () => emit(step.motion, "start") }),
      onRepeat() {
        // A tween with a negative delay or no length fires before gsap.to() has returned it, and a callback may name it.
        if (!motions.has(step.motion)) motions.set(step.motion, this);
        const loops = this.iteration() - 1;
        // It is no number if a negative duration cancels out the wait between the loops.
        emit(step.motion, "loop", Number.isFinite(loops) ? { loops } : {});
      },
      onComplete() {
        if (!motions.has(step.motion)) motions.set(step.motion, this);
        emit(step.motion, "complete");
      },
      onInterrupt: () => emit(step.motion, "cancel"),
    };
  }

  const varsOf = (step) => ({ ...timing(step), duration: step.duration });

  /** Lets the chosen variants rewrite a plan, and then carries it out. */
  function spell(kind, plan, make) {
    Object.assign(plan, { make, afterwards: [], afterFrame, varsOf, targetOf });
    for (const variant of chosen()) variant[kind]?.(plan, plan.step);
    const animation = plan.make(plan);
    motions.set(plan.step.motion, animation);
    for (const act of plan.afterwards) act(animation);
    return animation;
  }

  function makeTween(step, parent, position) {
    const isRelative = step.relative || step.loop_type === "Incremental";
    const vars = varsOf(step);
    if (!isOfProgram(step)) vars.immediateRender = step.immediate_bind;
    // On a tween of no length, `true` would mean "finish now, whatever the delay".
    if (step.immediate_bind && step.duration <= 0) delete vars.immediateRender;
    // timeline.set() does this too. Otherwise a child of no length would finish as it is added.
    if (parent && step.duration <= 0) vars.immediateRender = false;
    const plan = {
      ...{ step, parent, vars, method: "to", targets: targetOf(step) },
      // Only where the target may hold another value, since fromTo() writes the start value through a second tween.
      from: step.writes_to && !step.reads_start ? { value: step.from } : undefined,
      to: eachProperty(step, (from, to) => (isRelative ? `+=${to - from}` : to)),
    };
    spell("tween", plan, ({ parent, method, targets, from, to, vars }) => {
      const maker = parent ?? gsap;
      // A fromTo() of no length would otherwise finish now, whatever the delay.
      if (from && step.duration === 0 && step.delay > 0) vars.immediateRender = false;
      const made = from
        ? maker.fromTo(targets, from, { ...vars, ...to }, parent && position)
        : maker[method](targets, { ...vars, ...to }, parent && position);
      return parent ? parent.recent() : made;
    });
    if (parent && !plan.parent) parent.add(motions.get(step.motion), position);
  }

  function makeCall(step, parent, position) {
    const plan = { step, parent, position, callback: () => emit(step.motion, "call") };
    spell("call", plan, ({ callback }) => parent.call(callback, [], position).recent());
  }

  function makeSequence(step, parent, position) {
    const children = step.items.map(({ motion }) => waiting.get(motion));
    // A timeline has no ease. GSAP's way to give it one is a tween of its playhead.
    const plan = { step, parent, children, layOut, vars: timing(step), isScrubbed: step.ease !== "Linear" };
    const sequence = spell("timeline", plan, ({ vars, layOut, isScrubbed }) => {
      const timeline = gsap.timeline(isScrubbed ? { paused: true, defaults: vars.defaults } : vars);
      layOut(step.items, placesOn(timeline), timeline);
      return isScrubbed ? timeline.tweenTo(timeline.duration(), vars) : timeline;
    });
    parent?.add(sequence, position);
  }

  const placesOn = (timeline) => ({
    add({ motion, duration }, position) {
      if (motion === undefined) timeline.to({}, { duration }, position);
      else if (waiting.has(motion)) make(waiting.get(motion), timeline, position);
      else timeline.add(motions.get(motion), position);
    },
    label: (name, position) => timeline.addLabel(name, position),
    endOfPrevious: ">",
  });

  const makers = { create: makeTween, call: makeCall, sequence: makeSequence };
  const make = (step, parent, position) => makers[step.op](step, parent, position);
  const makeOrWait = (step) => (isOfProgram(step) && isChild(step) ? waiting.set(step.motion, step) : make(step));

  function control(step) {
    const act = chosen().find((variant) => variant[step.op])?.[step.op] ?? controls[step.op];
    act(motions.get(step.motion), step);
  }

  return {
    ...steps,
    ...Object.fromEntries(Object.keys(controls).map((op) => [op, control])),
    create: makeOrWait,
    sequence: makeOrWait,
    call: makeOrWait,
    // With no position, a child goes to the end.
    add: ({ motion, item }) => placesOn(motions.get(motion)).add(item, item.at),
    remove: ({ motion, child }) => motions.get(motion).remove(motions.get(child)),
    frame(dt, timeScale) {
      // A tween that starts before 0 shifts the root timeline. Done inside the frame, that would cost it the frame.
      root.totalDuration();
      if (timeScale !== root.timeScale()) {
        // Setting the root's time lines it up with the ticker's, which timeScale() alone does not do at 0.
        gsap.ticker.time = now;
        root.timeScale(timeScale).totalTime(root.totalTime());
      }
      now += dt;
      // GSAP puts a write off only in a frame that it has not drawn yet.
      if (uses("lazy")) gsap.ticker.frame++;
      gsap.updateRoot(now);
      for (const act of afterFrame.splice(0)) act();
    },
    *states() {
      for (const [name, animation] of motions) {
        // GSAP takes an animation off its timeline when it is done with it, at either end.
        const active = Boolean(animation.parent);
        // Not isActive(), which asks whether the playhead is inside the animation, and so is false in a delay.
        const playing = active && !animation.paused();
        yield [name, { time: playhead(animation) + animation.delay(), active, playing }];
      }
    },
  };
}

const value_resolution = installed.isBefore("3.7") ? 1e-4 : 1e-6;
const declared = variants.map(({ name, of, group, lacks, own_path }) => ({ name, of, group, lacks, own_path }));
await installed.serve({ name: "GSAP", features, lacks, variants: declared, value_resolution }, createWorld);

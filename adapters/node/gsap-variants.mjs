// The other ways in which GSAP spells the same thing.
//
// A variant has the fields that the hello declares, `since` for the first version that has it, and hooks.
// tween(), timeline() and call() rewrite the plan from which gsap.mjs makes one. What they add to its `afterwards` is
// called with the animation. A hook that has the name of a step, such as seek(), makes that step.

import { Unsupported } from "./host.mjs";

const INCREMENTAL = "loop.Incremental";
const READS = ["target.read", INCREMENTAL];
const NO_LENGTH = ["duration.zero", "duration.negative"];
// A promise settles once, and at either end.
const REPLAYS = ["restart", "reverse", "speed.negative"];

/** Takes these fields out of `vars`. */
function take(vars, ...names) {
  const taken = Object.fromEntries(names.filter((name) => name in vars).map((name) => [name, vars[name]]));
  for (const name of names) delete vars[name];
  return taken;
}

/** The same rewriting for tweens and timelines. */
const both = (rewrite) => ({ tween: rewrite, timeline: rewrite });

/** Has `around` make the animation, by way of the function that it is given. */
function wrap(plan, around) {
  const { make } = plan;
  plan.make = () => around(() => make(plan));
}

function useKeyframes(plan, step, keyframes) {
  // The ease of the whole moves a playhead, which cannot go past the last keyframe, and which yoyoEase does not reach.
  const isFlipped = step.loop_type === "Flip" && step.ease !== "Linear";
  if (plan.vars.ease && (step.ease === "OutBack" || isFlipped)) throw new Unsupported("keyframes take no such ease");
  plan.to = { keyframes };
  // Only a list has no keyframe for the start.
  if (!Array.isArray(keyframes)) plan.from = undefined;
}

const asFunctions = (fields) => Object.fromEntries(Object.entries(fields).map(([name, each]) => [name, () => each]));

const middle = (step) => (step.from + step.to) / 2;

/** Ways to give a tween its values. */
const values = (gsap, CustomEase) => [
  { name: "from-to", lacks: [...READS, "duration.negative"], tween: (plan, step) => (plan.from = { value: step.from }) },
  {
    name: "from",
    lacks: ["target", "revert", INCREMENTAL, ...NO_LENGTH],
    tween(plan, step) {
      const targets = plan.targetOf({ ...step, from: step.to });
      Object.assign(plan, { method: "from", targets, to: { value: step.from } });
    },
  },
  {
    name: "keyframe-percents",
    since: "3.9",
    lacks: ["target.relative", INCREMENTAL, "loop.Flip", ...NO_LENGTH],
    tween(plan, step) {
      const first = step.reads_start ? {} : { "0%": { value: step.from } };
      useKeyframes(plan, step, { ...first, "100%": plan.to, easeEach: take(plan.vars, "ease").ease });
    },
  },
  {
    name: "keyframe-values",
    since: "3.9",
    lacks: [...READS, ...NO_LENGTH],
    tween: (plan, step) => useKeyframes(plan, step, { value: [step.from, middle(step), step.to], easeEach: "none" }),
  },
  {
    name: "keyframe-list",
    lacks: NO_LENGTH,
    tween(plan, step) {
      const half = `+=${(step.to - step.from) / 2}`;
      const ends = typeof plan.to.value === "string" ? [half, half] : [middle(step), step.to];
      const { duration } = take(plan.vars, "duration");
      useKeyframes(plan, step, ends.map((value) => ({ value, duration: duration / 2 })));
    },
  },
  {
    // The delay is the second target's turn, and each target loops by itself.
    name: "stagger",
    lacks: ["delay.negative", "duration.negative"],
    tween(plan, step) {
      const { vars, targets: target } = plan;
      if (!("repeat" in vars)) throw new Unsupported("no setter reaches the loops of a staggered target");
      const stagger = take(vars, "repeat", "repeatDelay", "repeatRefresh", "yoyo");
      stagger.each = take(vars, "delay").delay;
      for (const [name, callback] of Object.entries(take(vars, "onStart", "onRepeat"))) {
        stagger[name] = function () {
          if (this.targets()[0] === target) callback.call(this);
        };
      }
      Object.assign(plan, { targets: [{ value: step.from }, target], vars: { ...vars, stagger } });
    },
  },
  {
    name: "functions",
    lacks: ["delay.negative", "duration.negative"],
    tween(plan) {
      Object.assign(plan.vars, asFunctions(take(plan.vars, "duration", "delay")));
      Object.assign(plan, { from: plan.from && asFunctions(plan.from), to: asFunctions(plan.to) });
    },
  },
  {
    name: "units",
    tween(plan) {
      const inPixels = (ends) => ends && { value: `${ends.value}px` };
      Object.assign(plan, { targets: withUnits(plan.targets), from: inPixels(plan.from), to: inPixels(plan.to) });
    },
  },
  {
    // With both ends given, reading them again changes nothing.
    name: "refresh",
    lacks: [...READS, "revert", "duration.negative", "sequence.ease"],
    ...both((plan, step) => {
      plan.vars.repeatRefresh = true;
      if (step.op === "create") plan.from = { value: step.from };
    }),
    restart: (animation) => animation.invalidate().restart(true),
  },
  {
    // The update callback draws, so nothing shows of a step that GSAP makes without callbacks.
    name: "progress",
    lacks: [...READS, ...NO_LENGTH, "loop.Flip", "sequence", "revert", "restart"],
    tween(plan, step) {
      const [target, ease] = [plan.targets, gsap.parseEase(plan.vars.ease)];
      Object.assign(plan, { targets: { value: 0 }, from: { value: step.from } });
      plan.vars.onUpdate = function () {
        target.value = gsap.utils.interpolate(step.from, step.to, ease(this.progress()));
      };
    },
  },
  {
    name: "quick-to",
    of: "target",
    since: "3.10",
    lacks: ["target.relative", INCREMENTAL, "delay", "sequence", "revert", ...NO_LENGTH],
    tween(plan) {
      plan.make = ({ targets, from, to, vars }) => gsap.quickTo(targets, "value", vars)(to.value, from?.value);
    },
  },
  {
    name: "own-ease",
    of: "loops.counted",
    since: "3.9",
    own_path: true,
    tween: (plan) => (plan.vars.ease = CustomEase.create("", "0.35,0.1,0.9,0.2")),
  },
];

/** A view of a target that holds a text, such as "2px". */
function withUnits(target) {
  return {
    get value() {
      return `${target.value}px`;
    },
    set value(text) {
      target.value = parseFloat(text);
    },
  };
}

/** Ways to give an animation its options and its place, and GSAP's own switches. */
const options = (gsap) => [
  {
    // A timeline holds the duration and ease of its first tween, and a child names only those in which it differs.
    name: "defaults",
    of: "sequence",
    timeline(plan) {
      const first = plan.children.find((child) => child?.op === "create");
      if (first) plan.vars.defaults = take(plan.varsOf(first), "duration", "ease");
    },
    tween(plan) {
      // Keyframes inherit no ease.
      const inherited = () => Object.entries((!plan.to.keyframes && plan.parent?.vars.defaults) || {});
      wrap(plan, (make) => {
        for (const [name, value] of inherited()) if (plan.vars[name] === value) delete plan.vars[name];
        return make();
      });
    },
  },
  {
    name: "setters",
    lacks: ["delay.negative", ...NO_LENGTH],
    ...both((plan) => {
      const later = take(plan.vars, "repeat", "repeatDelay", "yoyo", ...(plan.parent ? [] : ["delay"]));
      const callbacks = take(plan.vars, "onRepeat", "onComplete", "onInterrupt");
      const { duration } = plan.vars;
      if (duration) plan.vars.duration = 1;
      plan.afterwards.push((animation) => {
        if (duration) animation.duration(duration);
        for (const [name, value] of Object.entries(later)) animation[name](value);
        for (const [name, callback] of Object.entries(callbacks)) animation.eventCallback(name, callback);
      });
    }),
  },
  {
    // Made paused and then played. A child is made on the root timeline, and then moved into its own.
    name: "paused",
    ...both((plan) => {
      if (plan.parent) plan.parent = undefined;
      else {
        plan.vars.paused = true;
        plan.afterwards.push((animation) => animation.play());
      }
    }),
  },
  {
    // What GSAP does unless it is told otherwise.
    name: "lazy",
    tween: (plan) => delete plan.vars.lazy,
  },
  {
    name: "overwrite",
    of: "target",
    lacks: ["target.overlap"],
    tween: (plan) => (plan.vars.overwrite = "auto"),
  },
  {
    // Each child is twice as long and plays twice as fast, in a timeline that keeps such a child in its place.
    name: "child-speed",
    of: "sequence",
    timeline: (plan) => (plan.vars.smoothChildTiming = true),
    tween(plan) {
      if (!plan.parent) return;
      plan.vars.duration *= 2;
      plan.vars.repeatDelay *= 2;
      plan.afterwards.push((tween) => tween.timeScale(2));
    },
  },
  {
    name: "positions",
    of: "sequence",
    timeline(plan) {
      plan.layOut = (items, { add }, timeline) => {
        let gap = 0;
        for (const item of items) {
          if (item.motion === undefined) gap += item.duration;
          else if (item.place === "insert") add(item, item.at);
          // "<" is where the previous child's delay ends.
          else if (item.place === "join") add(item, `<${-timeline.recent().delay()}`);
          else add(item, gap ? `+=${gap}` : undefined);
          if (item.motion !== undefined) gap = 0;
        }
      };
    },
  },
  {
    name: "playhead",
    of: "sequence",
    lacks: ["call", "sequence.loops", "sequence.add", "sequence.remove", "revert", ...NO_LENGTH],
    timeline: (plan) => (plan.isScrubbed = true),
  },
  {
    // A pause whose callback plays on.
    name: "add-pause",
    of: "call",
    lacks: ["pause", "seek", "complete"],
    call(plan) {
      const { parent, position, callback } = plan;
      plan.make = () => parent.addPause(position, () => (parent.resume(), callback())).recent();
    },
  },
  {
    name: "promise",
    lacks: REPLAYS,
    ...both((plan) => {
      if (plan.parent) return;
      const { onComplete } = take(plan.vars, "onComplete");
      plan.afterwards.push((animation) => animation.then(() => onComplete.call(animation)));
    }),
  },
  {
    // Asked for only after the frame in which the animation has completed.
    name: "late-promise",
    of: "duration.zero",
    lacks: REPLAYS,
    ...both(({ parent, vars, afterFrame }) => {
      if (parent) return;
      const { onComplete } = vars;
      vars.onComplete = function () {
        afterFrame.push(() => this.then(() => onComplete.call(this)));
      };
    }),
  },
];

/** Other ways to make a step. */
function controls(gsap) {
  const contexts = new WeakMap();
  return [
    {
      name: "seek-iteration",
      of: "seek",
      lacks: ["delay.EveryLoop"],
      seek(animation, { time }) {
        const [total, period] = [time - animation.delay(), animation.duration() + animation.repeatDelay()];
        // In this order, since time() goes to the first loop. Like seek(), this fires no callbacks.
        animation.time(total % period, true).iteration(Math.floor(total / period) + 1, true);
      },
    },
    {
      name: "kill-tweens-of",
      of: "cancel",
      lacks: ["sequence"],
      cancel: (tween) => gsap.killTweensOf(tween.targets(), "value"),
    },
    {
      // The way back to the start passes calls and loops, which would then fire.
      name: "restart-with-events",
      of: "restart",
      lacks: ["call", "loops.counted", "loops.infinite"],
      restart: (animation) => animation.restart(true, false),
    },
    { name: "play-from", of: "restart", lacks: ["delay"], restart: (animation) => animation.play(0) },
    {
      name: "context",
      of: "revert",
      since: "3.11",
      ...both((plan) => {
        if (plan.parent) return;
        wrap(plan, (make) => {
          let animation;
          const context = gsap.context(() => void (animation = make()));
          contexts.set(animation, context);
          return animation;
        });
      }),
      revert: (animation) => contexts.get(animation).revert(),
    },
  ];
}

const inGroup = (group, variants) => variants.map((variant) => ({ ...variant, group }));

/** In the order in which they rewrite a plan. */
export const variantsOf = (gsap, CustomEase) => [
  ...inGroup("options", options(gsap)),
  ...inGroup("values", values(gsap, CustomEase)),
  ...controls(gsap),
];

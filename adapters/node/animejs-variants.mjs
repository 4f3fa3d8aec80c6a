// The other ways in which anime.js spells a motion. Those of timelines and controls are carried out in animejs.mjs.

const LOOPS = ["loops.counted", "loops.infinite"];
// Each keyframe has an ease and a share of the duration of its own.
const KEYFRAMES = ["ease", "target.read", "duration.zero"];
// These steps move a timer with its callbacks muted.
const MUTED = ["restart", "revert"];

const inGroup = (group, variants) => Object.entries(variants).map(([name, rest]) => ({ name, group, ...rest }));

export const variants = [
  ...inGroup("form", {
    "property-parameters": {},
    from: { lacks: ["target", "revert"] },
    "value-keyframes": { lacks: KEYFRAMES },
    "duration-keyframes": { lacks: KEYFRAMES },
    "percent-keyframes": { lacks: KEYFRAMES },
    functions: {},
    refresh: { lacks: ["target.read", "sequence.nested", "duration.zero"] },
    units: {},
    stagger: { of: "delay", lacks: ["delay.negative", "seek", "target.overlap", "sequence.remove", ...LOOPS] },
    "playback-ease": { of: "ease" },
    "read-in-update": { lacks: ["target", "sequence.remove", ...MUTED] },
    timer: { lacks: ["target", "ease", "sequence.remove", "duration.zero", ...MUTED] },
    spring: { own_path: true, lacks: ["sequence", "delay", "loops.infinite", "duration.zero"] },
    stretch: { lacks: ["delay", "loops.infinite", "duration.zero"] },
    reversed: { lacks: ["target.read", "ease", "sequence", "reverse"] },
    defaults: {},
    "no-composition": { lacks: ["target"] },
    set: { of: "sequence", lacks: ["sequence.child_loops"] },
    sync: { of: "sequence", lacks: ["target", "duration.zero"] },
    playhead: { of: "sequence.nested", lacks: ["target"] },
    "relative-positions": { of: "sequence", lacks: ["sequence.child_delay"] },
    "staggered-positions": { of: "sequence" },
    "reversed-timeline": {
      of: "sequence",
      lacks: [
        ...["sequence.parallel", "sequence.nested", "sequence.child_delay", "sequence.child_loops"],
        ...["sequence.child_events", "sequence.remove", "target", "ease", "reverse", "call", "duration.zero"],
      ],
    },
  }),
  ...inGroup("playback", {
    seconds: {},
    "playback-rate": { lacks: ["target.overlap"] },
    autoplay: {},
    promise: { lacks: ["restart", "seek.finished"] },
    "late-promise": { lacks: ["restart", "seek.finished"] },
  }),
  ...inGroup("control", {
    setters: { of: "seek" },
    "seek-to-the-end": { of: "complete" },
    "reset-and-play": { of: "restart" },
    "reverse-and-play": { of: "reverse", lacks: ["pause"] },
    "remove-targets": { of: "cancel", lacks: ["sequence", "restart"] },
    scope: { of: "revert" },
  }),
];

/** respell() rewrites the recipe of a `create` step, and afterMaking() finishes the timer at the top. */
export function spelling({ createSpring, spring = createSpring, stagger }, uses, isChild) {
  let isStale = true;
  let length;

  const forms = {
    "property-parameters": ({ value, duration, delay, ease, ...rest }, { from, to }) => ({
      ...rest,
      value: { ...(Array.isArray(value) ? { from, to } : { to: value }), duration, delay, ease },
    }),
    "value-keyframes": (plain, { from, middle, to }) => ({ ...plain, value: [from, middle, to] }),
    "duration-keyframes": ({ value, ...rest }, { from, middle, to }) => ({
      ...rest,
      keyframes: [{ value: [from, middle] }, { value: to }],
    }),
    "percent-keyframes": ({ value, ...rest }, { from, middle, to }) => ({
      ...rest,
      keyframes: { "0%": { value: from }, "50%": { value: middle }, "100%": { value: to } },
    }),
    functions: ({ value, duration, delay, ...rest }) => ({
      ...rest,
      ...{ value: () => value, duration: () => duration, delay: () => delay },
    }),
    // The functions give the right ends only when they are asked again.
    refresh: (plain, { from, middle, to }) => ({
      ...plain,
      value: [() => (isStale ? middle : from), () => (isStale ? middle : to)],
      onLoop: (self) => plain.onLoop(self.refresh()),
    }),
    units: ({ value, ...rest }) => ({
      ...rest,
      value: Array.isArray(value) ? value.map((end) => `${end}px`) : `${value}px`,
    }),
    "playback-ease": ({ ease, ...rest }) => ({ ...rest, ease: "linear", playbackEase: ease }),
    spring: (plain) => {
      length = plain.duration * (plain.loop + 1);
      return { ...plain, ease: spring() };
    },
    reversed: (plain, { from, to }) => ({ ...plain, value: [to, from], reversed: true }),
    "reversed-timeline": (plain, { from, to }, step) => (isChild(step) ? { ...plain, value: [to, from] } : plain),
    "no-composition": (plain) => ({ ...plain, composition: "none" }),
  };

  function respell({ target, parameters }, step) {
    const { from, to } = step;
    if (uses("from")) {
      target.value = to;
      return { target, parameters: { ...parameters, value: { from } } };
    }
    if (uses("stagger")) {
      return { target: [{ value: from }, target], parameters: { ...parameters, delay: stagger(parameters.delay) } };
    }
    if (uses("read-in-update")) {
      const hidden = { value: from };
      return { target: hidden, parameters: { ...parameters, onUpdate: () => (target.value = hidden.value) } };
    }
    if (uses("timer")) {
      const { value, ease, ...timing } = parameters;
      return { parameters: { ...timing, onUpdate: (self) => (target.value = from + (to - from) * self.iterationProgress) } };
    }
    const form = forms[Object.keys(forms).find(uses)];
    return { target, parameters: form?.(parameters, { from, middle: (from + to) / 2, to }, step) ?? parameters };
  }

  function afterMaking(timer) {
    if (uses("refresh")) {
      isStale = false;
      timer.refresh().restart();
    }
    if (uses("spring")) timer.stretch(length);
  }

  return { respell, afterMaking };
}

// anime.js, on a manual clock.

import { spelling, variants } from "./animejs-variants.mjs";
import { Unsupported } from "./host.mjs";
import { Installed } from "./installed.mjs";
import { eachProperty, layOut, lowerFirst, madeOnDemand, ms, repeatDelay, repeats } from "./library.mjs";
import { numericTarget, outline, targetsAndVariants } from "./library.mjs";

// anime.js takes hold of its clock as it loads: Date.now in version 4, and performance.now since.
let now = 0;
Date.now = performance.now = () => now;

const installed = new Installed("animejs", { oldest: "4.0", newest: "5.0" });
const anime = installed.load();
const { animate, createScope, createTimeline, createTimer, engine, stagger, utils } = anime;
engine.useDefaultMainLoop = false;
// The engine drops frames that come too fast. No `fps` lifts that limit in every version, so each frame is granted.
const { requestTick } = Object.getPrototypeOf(engine);
engine.requestTick = (...times) => requestTick.apply(engine, times) || 1;
// The engine is a singleton with no reset, and its clock cannot run backwards.
const emptyEngine = { ...engine };

// currentIteration is no count of completed loops: it stops one short at the end.
const features = [
  ...["seek", "speed", "complete", "cancel", "sequence", "time_scale", "loop.Yoyo", "delay.EveryLoop"],
  ...["observe.loop", "observe.loop_count", "observe.time", "observe.active", "observe.playing"],
  ...["callbacks", "update_order", "kind.vector"],
  ...["pause", "restart", "restart.canceled", "reverse", "revert", "seek.finished", "observe.start"],
  ...["call", "sequence.remove", "target", "target.read", "target.relative"],
];
// By its documentation, a duration is 0 or more, and a synced timeline's values are not composed with its siblings'.
// Nor does it have `sequence.add`: add() rewinds a timeline that is playing. remove() cannot name a call.
const lacks = ["laws.duration.negative", "laws.target.nested", "laws.sequence.remove_call"];

function createWorld(emit, caseSteps) {
  const { steps, targetOf, uses } = targetsAndVariants(emit, numericTarget);
  const motions = new Map();
  // In a program, a child is made by its timeline. Made alone first, it would act on a target that others share.
  const { isChild } = outline(caseSteps);
  const waiting = new Map();
  const isProgram = caseSteps.some((step) => step.reports_start || step.op === "use");
  const waits = (step) => step.op === "call" || (isProgram && isChild(step));
  const begin = (step) => (waits(step) ? waiting.set(step.motion, step) : play(step));
  const scopeOf = madeOnDemand(() => createScope());
  let engineSpeed = 1;
  now = 0;
  Object.assign(engine, emptyEngine);

  const rate = () => (uses("playback-rate") ? 2 : 1);
  // To be stretched, a motion is first made too long.
  let excess = 1;
  const time = (seconds) => (uses("seconds") ? seconds : ms(seconds)) * rate() * excess;
  const { respell, afterMaking } = spelling(anime, uses, isChild);
  const timerOf = (name) => motions.get(name).timer;

  function timing(step) {
    return {
      delay: time(step.delay),
      loop: repeats(step),
      loopDelay: time(repeatDelay(step)),
      alternate: step.loop_type === "Yoyo",
      autoplay: false,
      onBegin: () => step.reports_start && emit(step.motion, "start"),
      // At the end of an endless timer the index is NaN, which is no count to report.
      onLoop: ({ currentIteration: loops }) => emit(step.motion, "loop", Number.isFinite(loops) ? { loops } : {}),
      onComplete: () => emit(step.motion, "complete"),
      // The one callback that cancel() fires. complete() fires it too, as it clears up.
      onPause: (self) => self.cancelled && !self.completed && emit(step.motion, "cancel"),
    };
  }

  /** What animate() and a timeline's add() take. A timer has no target. */
  function recipeOf(step) {
    const ends = eachProperty(step, (from, to) => (step.relative ? `+=${to - from}` : step.reads_start ? to : [from, to]));
    const parameters = { ...timing(step), duration: time(step.duration), ease: lowerFirst(step.ease), ...ends };
    return respell({ target: targetOf(step), parameters }, step);
  }

  function make(step, options) {
    const motion = { step };
    motions.set(step.motion, motion);
    if (step.op === "create") {
      const { target, parameters } = Object.assign(motion, recipeOf(step));
      const all = { ...parameters, ...options };
      motion.timer = target ? inheriting(all, (own) => animate(target, own)) : createTimer(all);
      return motion;
    }
    const parameters = { ...timing(step), playbackEase: lowerFirst(step.ease), ...options };
    if (uses("reversed-timeline")) parameters.reversed = true;
    if (uses("no-composition")) parameters.composition = false;
    if (uses("defaults")) parameters.defaults = { duration: time(1), ease: "linear" };
    motion.timer = createTimeline(parameters);
    place(motion.timer, uses("reversed-timeline") ? step.items.toReversed() : step.items);
    // Without composition, add() leaves this to the caller.
    if (uses("no-composition")) motion.timer.init();
    return motion;
  }

  /** With the variant, an animation takes its settings from the engine's defaults. */
  function inheriting(parameters, create) {
    if (!uses("defaults")) return create(parameters);
    const { duration, delay, ease, loop, loopDelay, alternate, onBegin, onLoop, onComplete, ...own } = parameters;
    const before = { ...engine.defaults };
    Object.assign(engine.defaults, { duration, delay, ease, loop, loopDelay, alternate, onBegin, onLoop, onComplete });
    try {
      return create(own);
    } finally {
      Object.assign(engine.defaults, before);
    }
  }

  function play(step) {
    const completed = () => emit(step.motion, "complete");
    const options = { autoplay: uses("autoplay"), playbackRate: rate() };
    if (uses("promise")) options.onComplete = () => {};
    if (uses("late-promise")) options.onComplete = (self) => queueMicrotask(() => self.then().then(completed));
    if (uses("stretch")) excess = 3;
    if (uses("scope")) scopeOf(step.motion).add(() => void make(step, options));
    else make(step, options);
    const { timer } = motions.get(step.motion);
    if (uses("stretch")) timer.stretch(timer.duration / excess);
    excess = 1;
    afterMaking(timer);
    if (uses("promise")) timer.then().then(completed);
    if (!uses("autoplay")) timer.resume();
    // Playing and seeking give a timer 12 ms of head start on the next browser frame. resetTime() takes it back.
    timer.resetTime();
  }

  function place(timeline, items) {
    if (uses("relative-positions")) {
      for (const item of items) add(timeline, item, { append: "+=0", join: "<<", insert: time(item.at) }[item.place]);
      return;
    }
    layOut(items, {
      add: (item, position) => add(timeline, item, item.place === "insert" ? time(position) : position),
      label: (name, position) => timeline.label(name, position),
      endOfPrevious: "<",
    });
  }

  function add(timeline, { motion, duration }, position) {
    if (motion === undefined) return timeline.add({ duration: time(duration) }, position);
    const step = waiting.get(motion);
    if (!step) return adopt(timeline, motions.get(motion), position);
    if (step.op === "call") return timeline.call(() => emit(motion, "call"), position);
    if (step.op === "sequence" || uses("sync")) return sync(timeline, make(step), position);
    const { target, parameters } = recipeOf(step);
    motions.set(motion, { step, target });
    for (const name of uses("defaults") ? ["duration", "ease"] : []) {
      if (parameters[name] === timeline.defaults[name]) delete parameters[name];
    }
    if (!target) timeline.add(parameters, position);
    else if (uses("set") && !step.duration && step.loops === 1) timeline.set(target, parameters, position);
    else timeline.add(target, parameters, uses("staggered-positions") ? stagger(time(1), { start: position }) : position);
  }

  /** sync() takes a timer as it is, but leaves out its delay. */
  function sync(timeline, motion, position) {
    const { timer, step } = Object.assign(motion, { isSynced: true });
    const delay = time(step.delay);
    const start = typeof position === "number" ? position + delay : `${position.replace("+=0", "")}+=${delay}`;
    if (uses("playhead")) timeline.add(timer, { progress: [0, 1], duration: timer.duration, ease: "linear" }, start);
    else timeline.sync(timer, start);
  }

  /** Adds a motion that is already playing. */
  function adopt(timeline, motion, position) {
    const { step, timer, target, parameters } = motion;
    if (!parameters || timer.began || timer.cancelled || timer.speed !== 1) return sync(timeline, motion, position);
    // sync() also writes as it adds, so an untouched child goes the usual way: the timeline makes it anew.
    timer.pause();
    // The target holds the start value, and naming that again would write it a second time.
    timeline.add(target, { ...parameters, ...eachProperty(step, (_, to) => to) }, position);
    // Later steps on the child must reach the timeline's animation, which add() does not return.
    motions.set(step.motion, { step, target, timer: timeline._tail });
  }

  function seek({ motion, time: seconds }) {
    const timer = timerOf(motion);
    const { step, isBackwards } = motions.get(motion);
    // A timer's time leaves out the delay, and counts from the end once it has turned round.
    let position = time(seconds - step.delay);
    if (isBackwards && step.loops < 0) throw new Unsupported("an endless timer has no end to count from");
    if (isBackwards) position = timer.duration - position;
    if (uses("setters") && step.loops > 0) timer.progress = position / timer.duration;
    else if (uses("setters")) timer.currentTime = position;
    else timer.seek(position);
    timer.resetTime();
  }

  const world = {
    ...steps,
    use(step) {
      steps.use(step);
      if (step.variant === "seconds") engine.timeUnit = "s";
      if (step.variant.endsWith("promise")) world.settle = () => new Promise(setImmediate);
    },
    create: begin,
    sequence: begin,
    call: begin,
    remove({ motion, child }) {
      const timeline = timerOf(motion);
      const { timer, target, isSynced } = motions.get(child);
      timeline.remove(isSynced ? timer : target);
    },
    frame(dt, timeScale) {
      if (timeScale !== engineSpeed) engine.speed = engineSpeed = timeScale;
      now += ms(dt);
      engine.update();
    },
    seek,
    set_speed({ motion, speed }) {
      timerOf(motion).speed = speed * rate();
    },
    pause: ({ motion }) => timerOf(motion).pause(),
    resume: ({ motion }) => timerOf(motion).resume().resetTime(),
    restart({ motion }) {
      const timer = timerOf(motion);
      motions.get(motion).isBackwards = false;
      (uses("reset-and-play") ? timer.reset().play() : timer.restart()).resetTime();
    },
    reverse({ motion }) {
      const timer = timerOf(motion);
      const isBackwards = (motions.get(motion).isBackwards ^= true);
      timer[uses("reverse-and-play") ? (isBackwards ? "reverse" : "play") : "alternate"]();
    },
    revert({ motion }) {
      const timer = timerOf(motion);
      (uses("scope") ? scopeOf(motion) : timer).revert();
    },
    complete({ motion }) {
      const timer = timerOf(motion);
      if (uses("seek-to-the-end")) timer.seek(timer.duration);
      else timer.complete();
    },
    cancel({ motion }) {
      const timer = timerOf(motion);
      if (uses("remove-targets")) utils.remove(motions.get(motion).target);
      else timer.cancel();
    },
    *states() {
      for (const [name, { timer, step }] of motions) {
        if (!timer) continue;
        const state = {
          time: timer.currentTime / time(1) + step.delay,
          active: !timer.completed && !timer.cancelled,
          playing: !timer.paused && !timer.completed,
        };
        yield [name, state];
      }
    },
    close() {
      engine.timeUnit = "ms";
    },
  };
  return world;
}

await installed.serve({ name: "anime.js", features, lacks, variants }, createWorld);

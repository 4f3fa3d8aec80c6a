// GSAP, on a manual clock.

import { serve } from "./host.mjs";
import { load, lowerFirst, repeatDelay, repeats, splitEase, watchedTarget } from "./library.mjs";

const { library, version } = load("gsap");
const { gsap } = library;
const root = gsap.globalTimeline;
gsap.ticker.remove(gsap.updateRoot);
gsap.updateRoot(0);

// The root timeline is a singleton, and clear() leaves its clock and its length as they were.
const emptyRoot = { ...root };

function resetRoot() {
  for (const field of Object.keys(root)) delete root[field];
  Object.assign(root, emptyRoot);
}

// iteration() is no count of completed loops: it stops one short at the end.
const features = [
  ...["seek", "speed", "speed.negative", "complete", "cancel", "sequence"],
  ...["time_scale", "loop.Flip", "loop.Yoyo", "loop.Incremental", "delay.EveryLoop", "immediate_bind"],
  ...["observe.loop", "observe.loop_count", "observe.time", "observe.active", "observe.playing"],
];

function easeName(ease) {
  if (ease === "Linear") return "none";
  const [direction, family] = splitEase(ease);
  return `${family.toLowerCase()}.${lowerFirst(direction)}`;
}

// totalTime() stands at 0 during the delay. What is left of the wait shows only as a negative rawTime().
const playhead = (animation) =>
  animation.rawTime() < 0 && !animation.reversed() ? animation.rawTime() : animation.totalTime();

function createWorld(emit) {
  const motions = new Map();
  const children = new Set();
  let now = 0;
  resetRoot();

  function timing(step) {
    return {
      ease: easeName(step.ease),
      delay: step.delay,
      repeat: step.loops < 0 ? -1 : repeats(step),
      repeatDelay: repeatDelay(step),
      yoyo: step.loop_type === "Yoyo" || step.loop_type === "Flip",
      yoyoEase: step.loop_type === "Flip",
      repeatRefresh: step.loop_type === "Incremental",
      // Otherwise a tween's first write is put off to the end of the frame.
      lazy: false,
      onRepeat() {
        emit(step.motion, "loop", { loops: this.iteration() - 1 });
      },
      onComplete: () => emit(step.motion, "complete"),
      onInterrupt: () => emit(step.motion, "cancel"),
    };
  }

  function place(timeline, item) {
    if (item.place === "interval") return timeline.to({}, { duration: item.duration });
    children.add(item.motion);
    return timeline.add(motions.get(item.motion), { append: "+=0", join: "<", insert: item.at }[item.place]);
  }

  return {
    create(step) {
      const vars = { ...timing(step), duration: step.duration, immediateRender: step.immediate_bind };
      // On a tween of no length, `true` would mean "finish now, whatever the delay".
      if (step.immediate_bind && step.duration <= 0) delete vars.immediateRender;
      const value = step.loop_type === "Incremental" ? `+=${step.to - step.from}` : step.to;
      // Not fromTo(), which writes the start value through a second tween.
      motions.set(step.motion, gsap.to(watchedTarget(step, emit), { ...vars, value }));
    },
    sequence(step) {
      // A timeline has no ease. GSAP's way to give it one is a tween of its playhead.
      const eased = step.ease !== "Linear";
      const timeline = gsap.timeline(eased ? { paused: true } : timing(step));
      for (const item of step.items) place(timeline, item);
      motions.set(step.motion, eased ? timeline.tweenTo(timeline.duration(), timing(step)) : timeline);
    },
    frame(dt, timeScale) {
      // A tween that starts before 0 shifts the root timeline. Done inside the frame, that would cost it the frame.
      root.totalDuration();
      if (timeScale !== root.timeScale()) {
        // Setting the root's time lines it up with the ticker's, which timeScale() alone does not do at 0.
        gsap.ticker.time = now;
        root.timeScale(timeScale).totalTime(root.totalTime());
      }
      now += dt;
      gsap.updateRoot(now);
    },
    // totalTime leaves out the delay.
    seek: ({ motion, time }) => motions.get(motion).totalTime(time - motions.get(motion).delay()),
    set_speed: ({ motion, speed }) => motions.get(motion).timeScale(speed),
    complete: ({ motion }) => motions.get(motion).totalProgress(1),
    cancel: ({ motion }) => motions.get(motion).kill(),
    *states() {
      for (const [name, animation] of motions) {
        if (children.has(name)) continue;
        const state = {
          time: playhead(animation) + animation.delay(),
          // GSAP takes an animation off its timeline when it is done with it, at either end.
          active: animation.parent === root,
          playing: animation.isActive(),
        };
        yield [name, state];
      }
    },
  };
}

await serve({ name: "GSAP", version, features, value_resolution: 1e-6 }, createWorld);

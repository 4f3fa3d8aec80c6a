// GSAP, on a manual clock.

import { Unsupported } from "./host.mjs";
import { Installed } from "./installed.mjs";
import { eachProperty, layOut, lowerFirst, repeatDelay, repeats, splitEase, watchedTarget } from "./library.mjs";

const installed = new Installed("gsap", { oldest: "3.3", newest: "3.15" });
const { gsap } = installed.load();
// The public package has had CustomEase since 3.9.
const { CustomEase } = installed.has("dist/CustomEase.js") ? installed.load("dist/CustomEase.js") : {};
// In some versions, gsap.registerPlugin() waits for a window.
CustomEase?.register(gsap);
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
  ...["callbacks", "update_order", "kind.vector", ...(CustomEase ? ["curve"] : [])],
];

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

function createWorld(emit) {
  const motions = new Map();
  let now = 0;
  resetRoot();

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
      onRepeat() {
        // A tween with a negative delay or no length fires before gsap.to() has returned it, and a callback may name it.
        motions.set(step.motion, this);
        emit(step.motion, "loop", { loops: this.iteration() - 1 });
      },
      onComplete() {
        motions.set(step.motion, this);
        emit(step.motion, "complete");
      },
      onInterrupt: () => emit(step.motion, "cancel"),
    };
  }

  return {
    create(step) {
      const vars = { ...timing(step), duration: step.duration, immediateRender: step.immediate_bind };
      // On a tween of no length, `true` would mean "finish now, whatever the delay".
      if (step.immediate_bind && step.duration <= 0) delete vars.immediateRender;
      const ends = eachProperty(step, (from, to) => (step.loop_type === "Incremental" ? `+=${to - from}` : to));
      // Not fromTo(), which writes the start value through a second tween.
      motions.set(step.motion, gsap.to(watchedTarget(step, emit), { ...vars, ...ends }));
    },
    sequence(step) {
      // A timeline has no ease. GSAP's way to give it one is a tween of its playhead.
      const eased = step.ease !== "Linear";
      const timeline = gsap.timeline(eased ? { paused: true } : timing(step));
      layOut(step.items, {
        add: ({ motion, duration }, position) =>
          motion === undefined ? timeline.to({}, { duration }, position) : timeline.add(motions.get(motion), position),
        label: (name, position) => timeline.addLabel(name, position),
        endOfPrevious: ">",
      });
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
await installed.serve({ name: "GSAP", features, value_resolution }, createWorld);

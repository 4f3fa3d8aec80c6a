// anime.js, on a manual clock.

import { serve } from "./host.mjs";
import { load, lowerFirst, ms, repeatDelay, repeats, watchedTarget } from "./library.mjs";

// anime.js takes hold of performance.now as it loads.
let now = 0;
performance.now = () => now;

const { library, version } = load("animejs");
const { animate, createTimeline, engine } = library;
engine.useDefaultMainLoop = false;
// Frames that come faster than this are dropped.
engine.fps = Infinity;
// The engine is a singleton with no reset, and its clock cannot run backwards.
const emptyEngine = { ...engine };

// currentIteration is no count of completed loops: it stops one short at the end.
const features = [
  ...["seek", "speed", "complete", "cancel", "sequence", "time_scale", "loop.Yoyo", "delay.EveryLoop"],
  ...["observe.loop", "observe.loop_count", "observe.time", "observe.active", "observe.playing"],
];

function createWorld(emit) {
  const motions = new Map();
  const children = new Set();
  now = 0;
  Object.assign(engine, emptyEngine);

  function timing(step) {
    return {
      delay: ms(step.delay),
      loop: repeats(step),
      loopDelay: ms(repeatDelay(step)),
      alternate: step.loop_type === "Yoyo",
      autoplay: false,
      // At the end of an endless timer the index is NaN, which is no count to report.
      onLoop: ({ currentIteration: loops }) => emit(step.motion, "loop", Number.isFinite(loops) ? { loops } : {}),
      onComplete: () => emit(step.motion, "complete"),
      // The one callback that cancel() fires. complete() fires it too, as it clears up.
      onPause: (self) => self.cancelled && !self.completed && emit(step.motion, "cancel"),
    };
  }

  // Playing and seeking give a timer 12 ms of head start on the next browser frame. resetTime() takes it back.
  function play(step, timer, tween) {
    motions.set(step.motion, { timer, tween, delay: step.delay });
    timer.resume().resetTime();
  }

  function place(timeline, item) {
    if (item.place === "interval") return timeline.add({ duration: ms(item.duration) });
    children.add(item.motion);
    const position = { append: "+=0", join: "<<", insert: ms(item.at) }[item.place];
    const { timer, tween } = motions.get(item.motion);
    if (!tween) return timeline.sync(timer, position);
    // A timeline makes its own animations from their parameters. sync() would lose the delay.
    timer.pause();
    // The target already holds the start value, and naming that again would write it a second time.
    const { target, parameters } = tween;
    timeline.add(target, { ...parameters, value: parameters.value[1], playbackRate: timer.speed }, position);
    // Later steps on the child must reach the timeline's animation, which add() does not return.
    motions.get(item.motion).timer = timeline._tail;
  }

  return {
    create(step) {
      const target = watchedTarget(step, emit);
      const parameters = {
        ...timing(step),
        value: [step.from, step.to],
        duration: ms(step.duration),
        ease: lowerFirst(step.ease),
      };
      play(step, animate(target, { ...parameters }), { target, parameters });
    },
    sequence(step) {
      const timeline = createTimeline({ ...timing(step), playbackEase: lowerFirst(step.ease) });
      for (const item of step.items) place(timeline, item);
      play(step, timeline);
    },
    frame(dt, timeScale) {
      engine.speed = timeScale;
      now += ms(dt);
      engine.update();
    },
    seek({ motion, time }) {
      // A timer's time leaves out the delay.
      const { timer, delay } = motions.get(motion);
      timer.seek(ms(time - delay)).resetTime();
    },
    set_speed({ motion, speed }) {
      motions.get(motion).timer.speed = speed;
    },
    complete: ({ motion }) => motions.get(motion).timer.complete(),
    cancel: ({ motion }) => motions.get(motion).timer.cancel(),
    *states() {
      for (const [name, { timer, delay }] of motions) {
        if (children.has(name)) continue;
        const state = {
          time: timer.currentTime / 1000 + delay,
          active: !timer.completed && !timer.cancelled,
          playing: !timer.paused && !timer.completed,
        };
        yield [name, state];
      }
    },
  };
}

await serve({ name: "anime.js", version, features }, createWorld);

// anime.js, on a manual clock.

import { Installed } from "./installed.mjs";
import { eachProperty, layOut, lowerFirst, ms, repeatDelay, repeats, watchedTarget } from "./library.mjs";

// anime.js takes hold of its clock as it loads: Date.now in version 4, and performance.now since.
let now = 0;
Date.now = performance.now = () => now;

const installed = new Installed("animejs", { oldest: "4.0", newest: "5.0" });
const { animate, createTimeline, engine } = installed.load();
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
];

function createWorld(emit) {
  const motions = new Map();
  let engineSpeed = 1;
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
  function play(step, timer, recipe) {
    motions.set(step.motion, { timer, recipe, delay: step.delay });
    timer.resume().resetTime();
  }

  function add(timeline, { motion, duration }, position) {
    if (motion === undefined) return timeline.add({ duration: ms(duration) }, position);
    const { timer, recipe, delay } = motions.get(motion);
    if (!recipe || timer.began || timer.cancelled || timer.speed !== 1) {
      // sync() takes a timer as it is, but leaves out its delay.
      return timeline.sync(timer, typeof position === "number" ? position + ms(delay) : `${position}+=${ms(delay)}`);
    }
    // sync() also writes as it adds, so an untouched child goes the usual way: the timeline makes it anew.
    timer.pause();
    timeline.add(recipe.target, recipe.parameters, position);
    // Later steps on the child must reach the timeline's animation, which add() does not return.
    motions.set(motion, { timer: timeline._tail, delay });
  }

  return {
    create(step) {
      const target = watchedTarget(step, emit);
      const common = { ...timing(step), duration: ms(step.duration), ease: lowerFirst(step.ease) };
      const timer = animate(target, { ...common, ...eachProperty(step, (from, to) => [from, to]) });
      // The target then holds the start value, and naming that again would write it a second time.
      play(step, timer, { target, parameters: { ...common, ...eachProperty(step, (_, to) => to) } });
    },
    sequence(step) {
      const timeline = createTimeline({ ...timing(step), playbackEase: lowerFirst(step.ease) });
      layOut(step.items, {
        add: (item, position) => add(timeline, item, item.place === "insert" ? ms(position) : position),
        label: (name, position) => timeline.label(name, position),
        endOfPrevious: "<",
      });
      play(step, timeline);
    },
    frame(dt, timeScale) {
      if (timeScale !== engineSpeed) engine.speed = engineSpeed = timeScale;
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

await installed.serve({ name: "anime.js", features }, createWorld);

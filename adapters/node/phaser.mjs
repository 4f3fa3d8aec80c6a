// Phaser's tweens, without a game or a browser.

import { EventEmitter } from "node:events";
import { Installed } from "./installed.mjs";
import { eachProperty, madeOnDemand, ms, repeatDelay, splitEase, watchedTarget } from "./library.mjs";

const installed = new Installed("phaser", { oldest: "3.60", newest: "4.3" });
// The package's entry point needs a browser, and this one module of it does not.
const TweenManager = installed.load("src/tweens/TweenManager.js");

// Its complete() only flags a tween, and its seek() plays one again from the start, so neither is the protocol's step.
const features = [
  ...["speed", "cancel", "time_scale", "delay.EveryLoop"],
  ...["observe.loop", "observe.time", "observe.active", "observe.playing"],
  ...["callbacks", "dispatchers", "update_order", "kind.vector"],
];

function easeName(ease) {
  if (ease === "Linear") return ease;
  const [direction, family] = splitEase(ease);
  return `${family}.ease${direction}`;
}

function createWorld(emit) {
  const tweens = new Map();
  // Each scene of a game has a manager, which asks nothing of the scene but its events.
  const managerNamed = madeOnDemand(() => new TweenManager({ sys: { events: new EventEmitter() } }));

  return {
    create(step) {
      const waits = step.delay > 0;
      const manager = managerNamed(step.dispatcher);
      const tween = manager.add({
        targets: watchedTarget(step, emit),
        // `start` is written at once, and `from` when the tween starts.
        props: eachProperty(step, (from, to) => (waits ? { start: from, from, to } : { from, to })),
        duration: ms(step.duration),
        ease: easeName(step.ease),
        delay: ms(step.delay),
        // Not `loop`, which starts each loop with a new frame and so loses the overshoot.
        repeat: step.loops < 0 ? -1 : step.loops - 1,
        repeatDelay: ms(repeatDelay(step)),
        onRepeat: () => emit(step.motion, "loop"),
        onComplete: () => emit(step.motion, "complete"),
        onStop: () => emit(step.motion, "cancel"),
      });
      tweens.set(step.motion, tween);
      // A tween spends its first frame on starting, however long that is. Left so, it would hide all else.
      // One that is made during a frame starts in what is left of that frame.
      if (!waits && !manager.processing) tween.forward(0);
    },
    frame(dt, timeScale, dispatcher) {
      const manager = managerNamed(dispatcher);
      // Its own getDelta() reads the wall clock.
      manager.getDelta = () => ms(dt);
      manager.setGlobalTimeScale(dispatcher === undefined ? timeScale : 1).update();
    },
    set_speed: ({ motion, speed }) => tweens.get(motion).setTimeScale(speed),
    cancel: ({ motion }) => tweens.get(motion).stop(),
    *states() {
      for (const [name, tween] of tweens) {
        yield [name, { time: tween.totalElapsed / 1000, active: tween.isActive(), playing: tween.isPlaying() }];
      }
    },
  };
}

await installed.serve({ name: "Phaser", features }, createWorld);

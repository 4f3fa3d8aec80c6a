// tween.js, which takes the time as an argument.

import { Installed } from "./installed.mjs";
import { eachProperty, madeOnDemand, ms, repeatDelay, repeats, splitEase, watchedTarget } from "./library.mjs";

// The package of 18.0 has no entry point.
const installed = new Installed("@tweenjs/tween.js", { oldest: "18.1", newest: "25.0" });
// In versions 20 and 21, only the ES module loads.
const { Easing, Group, Tween } = installed.isBefore("20") ? installed.load() : await installed.import("dist/tween.esm.js");
// An older tween belongs to the group that it is made with, and a newer one to the group that adds it.
const madeInGroup = installed.isBefore("24");

const features = [
  ...["complete", "cancel", "loop.Flip", "loop.Incremental", "delay.EveryLoop"],
  ...["observe.loop", "observe.active", "observe.playing"],
  ...["callbacks", "dispatchers", "update_order", "kind.vector"],
];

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

function createWorld(emit) {
  const tweens = new Map();
  const dispatcherNamed = madeOnDemand(() => ({ group: new Group(), now: 0 }));

  return {
    create(step) {
      const ends = eachProperty(step, (from, to) => (step.loop_type === "Incremental" ? relative(to - from) : to));
      const { group, now } = dispatcherNamed(step.dispatcher);
      const tween = new Tween(watchedTarget(step, emit), madeInGroup ? group : undefined)
        .to(ends, ms(step.duration))
        .easing(easing(step.ease))
        .delay(ms(step.delay))
        .repeat(repeats(step))
        // Left unset, this is the delay again.
        .repeatDelay(ms(repeatDelay(step)))
        // Its yoyo swaps the ends and keeps the ease, which is Flip.
        .yoyo(step.loop_type === "Flip")
        .onRepeat(() => emit(step.motion, "loop"))
        .onComplete(() => emit(step.motion, "complete"))
        .onStop(() => emit(step.motion, "cancel"));
      group.add(tween);
      tweens.set(step.motion, tween.start(now));
    },
    frame(dt, _timeScale, name) {
      const dispatcher = dispatcherNamed(name);
      dispatcher.now += ms(dt);
      dispatcher.group.update(dispatcher.now);
    },
    complete: ({ motion }) => tweens.get(motion).end(),
    cancel: ({ motion }) => tweens.get(motion).stop(),
    *states() {
      for (const [name, tween] of tweens) yield [name, { active: tween.isPlaying(), playing: tween.isPlaying() }];
    },
  };
}

await installed.serve({ name: "tween.js", features }, createWorld);

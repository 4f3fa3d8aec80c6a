// Phaser's tweens, chains and Timeline, without a game or a browser.

import { Installed } from "./installed.mjs";
import { madeOnDemand, ms, outline, repeatDelay, targetsAndVariants } from "./library.mjs";
import { ONLY_CHAIN, ONLY_TIMELINE, repeatOf, tweenConfig, variantsOf } from "./phaser-variants.mjs";

const installed = new Installed("phaser", { oldest: "3.60", newest: "4.3" });
// The package's entry point needs a browser, and these modules of it do not.
const TweenManager = installed.load("src/tweens/TweenManager.js");
const EventEmitter = installed.load("src/events/EventEmitter.js");
const Timeline = installed.load("src/time/Timeline.js");

// Before this, a Timeline does not repeat.
const hasTimeline = !installed.isBefore("3.80");

// Its complete() only flags a tween and leaves the value where it is, so it is not the protocol's step.
const features = [
  ...["speed", "cancel", "time_scale", "delay.EveryLoop"],
  ...["observe.loop", "observe.time", "observe.active", "observe.playing"],
  ...["callbacks", "dispatchers", "update_order", "kind.vector"],
  ...["laws.sequence", "laws.seek", "laws.loop.Yoyo", "seek.finished", "pause", "restart", "restart.canceled"],
  ...["observe.start", "call", "sequence.add", "sequence.remove", "target", "target.read", "target.relative"],
];
const lacks = [
  ...["loops.odd-turns", "sequence.yoyo", "sequence.ease", "sequence.nested", "sequence+seek"],
  ...ONLY_TIMELINE.flatMap((name) => (hasTimeline ? ONLY_CHAIN.map((other) => `${name}+${other}`) : name)),
].map((name) => `laws.${name}`);

function createWorld(report, steps) {
  const motions = new Map();
  /** The tweens that chains have made, and the items of each Timeline. */
  const [links, timelineItems] = [new Map(), new Map()];
  const { isChild, placed } = outline(steps);
  const scene = madeOnDemand(() => {
    // A manager and a Timeline ask nothing of their scene but this.
    const made = { sys: { events: new EventEmitter() } };
    made.sys.tweens = new TweenManager(made);
    return made;
  });
  const managerNamed = (dispatcher) => scene(dispatcher).sys.tweens;

  // A seek plays the tween again from its start. Only its last write is ever drawn.
  let seeking;
  const emit = (...event) => (seeking ? (seeking.last = event) : report(...event));
  const { steps: shared, targetOf, uses } = targetsAndVariants(emit);
  const configOf = (step) => tweenConfig(step, { target: targetOf(step), uses, emit, manager: managerNamed() });

  function callbacksOf(step, loopCallbacks) {
    const tell = (event) => () => emit(step.motion, event);
    const start = uses("on-active") && !isChild(step) ? "onActive" : "onStart";
    return {
      ...(step.reports_start && { [start]: tell("start") }),
      ...Object.fromEntries(loopCallbacks.map((name) => [name, tell("loop")])),
      onComplete: tell("complete"),
      onStop: tell("cancel"),
    };
  }

  const tweenCallbacks = (step) => callbacksOf(step, ["onRepeat", "onYoyo"]);
  const childConfig = (step) => ({ ...configOf(step), ...tweenCallbacks(step) });

  /** Makes a tween or a chain with `make`, and sets it going. */
  function play(step, config, callbacks, make) {
    const options = { persist: Boolean(step.kept) || uses("persist"), paused: uses("paused-then-play") };
    const tween = make({ ...config, ...options, ...(!uses("listeners") && callbacks) });
    for (const [name, callback] of uses("listeners") ? Object.entries(callbacks) : []) {
      tween.on(name.slice("on".length).toLowerCase(), callback);
    }
    motions.set(step.motion, tween);
    if (options.paused) tween.play();
    return tween;
  }

  function add(manager, config) {
    if (uses("counter")) return manager.addCounter(config);
    if (uses("add-multiple")) return manager.addMultiple([config])[0];
    if (!uses("existing")) return manager.add(config);
    const tween = manager.create(config);
    manager.existing(tween);
    return tween;
  }

  function chain(step) {
    const children = placed(step.items).map(({ child }) => child);
    const given = (value) => (uses("functions") ? () => value : value);
    const [count, wait] = uses("chain-repeat") ? ["repeat", "repeatDelay"] : ["loop", "loopDelay"];
    const config = {
      tweens: children.map(childConfig),
      delay: ms(step.delay),
      [count]: given(repeatOf(step)),
      [wait]: given(ms(repeatDelay(step))),
    };
    const manager = managerNamed();
    const make = (all) => (uses("chain-by-add") ? manager.add(all) : manager.chain(all));
    const made = play(step, config, callbacksOf(step, ["onLoop"]), make);
    children.forEach((child, index) => links.set(child.motion, made.data[index]));
  }

  function updateTimelines(elapsed) {
    const { events } = scene().sys;
    events.emit("preupdate", 0, elapsed);
    events.emit("update", 0, elapsed);
  }

  function timelineEvent({ child, at }, previous) {
    const time = uses("timeline-from") && previous ? { from: ms(at - previous.at) } : { at: ms(at) };
    if (child.op === "call") return { ...time, run: () => emit(child.motion, "call") };
    return { ...time, tween: childConfig(child) };
  }

  function timeline(step) {
    // It has no callbacks for its start and its loops but those of an event at 0.
    const opening = {
      at: 0,
      run: () => step.reports_start && !made.iteration && emit(step.motion, "start"),
      loop: () => emit(step.motion, "loop"),
    };
    const events = placed(step.items).map((each, index, all) => timelineEvent(each, all[index - 1]));
    const made = new Timeline(scene(), [opening, ...events]);
    if (step.loops !== 1) made.repeat(repeatOf(step));
    motions.set(step.motion, made.on("complete", () => emit(step.motion, "complete")).play());
    timelineItems.set(step.motion, step.items);
    updateTimelines(0);
  }

  /** A chain only plays tweens one after another. */
  function needsTimeline({ motion, items }) {
    const all = [...items, ...steps.filter((step) => step.op === "add" && step.motion === motion).map(({ item }) => item)];
    const isLink = ({ child, place }) => place === "append" && child.op === "create";
    return placed(all).filter(isLink).length < all.length;
  }

  return {
    ...shared,
    create(step) {
      if (isChild(step)) return;
      const manager = managerNamed(step.dispatcher);
      const tween = play(step, configOf(step), tweenCallbacks(step), (config) => add(manager, config));
      // A tween spends its first frame on starting, however long that is. Left so, it would hide all else.
      // One that is made during a frame starts in what is left of that frame.
      if (!(step.delay > 0) && !manager.processing) tween.forward(0);
    },
    call() {},
    sequence: (step) => (uses("timeline") || uses("timeline-from") || needsTimeline(step) ? timeline(step) : chain(step)),
    add({ motion, item }) {
      const sequence = motions.get(motion);
      const added = placed([...(timelineItems.get(motion) ?? []), item]).at(-1);
      if (sequence instanceof Timeline) sequence.add(timelineEvent(added));
      else links.set(item.motion, sequence.add([childConfig(added.child)]).data.at(-1));
    },
    remove({ motion, child }) {
      const sequence = motions.get(motion);
      (sequence.removeTween ?? sequence.remove).call(sequence, links.get(child));
    },
    frame(dt, timeScale, dispatcher) {
      const manager = managerNamed(dispatcher);
      // Its own getDelta() reads the wall clock.
      manager.getDelta = () => ms(dt);
      // In a game too, the manager has its turn before any Timeline.
      manager.setGlobalTimeScale(dispatcher === undefined ? timeScale : 1).update();
      if (timelineItems.size) updateTimelines(ms(dt));
    },
    seek({ motion, time }) {
      const tween = motions.get(motion);
      const writes = (seeking = {});
      // It gets there in steps, of 16.6 ms unless it is told to be more precise.
      tween.seek(ms(time), uses("coarse-seek") ? undefined : ms(time) / 2 ** 14);
      seeking = undefined;
      if (writes.last) emit(...writes.last);
    },
    set_speed: ({ motion, speed }) => motions.get(motion).setTimeScale(speed),
    pause: ({ motion }) => (uses("paused-flag") ? (motions.get(motion).paused = true) : motions.get(motion).pause()),
    resume: ({ motion }) => (uses("paused-flag") ? (motions.get(motion).paused = false) : motions.get(motion).resume()),
    restart({ motion }) {
      const played = motions.get(motion);
      if (played instanceof Timeline) return played.play();
      return uses("play-again") && (played.isFinished() || played.isPendingRemove()) ? played.play() : played.restart();
    },
    cancel({ motion }) {
      const played = motions.get(motion);
      // A Timeline's stop() leaves its tweens playing, and its clear() leaves nothing to restart.
      if (played instanceof Timeline) return steps.some((step) => step.kept) ? played.reset().stop() : played.clear();
      return uses("remove") ? managerNamed().remove(played) : played.stop();
    },
    *states() {
      for (const [name, tween] of motions) {
        if (tween.totalElapsed === undefined) continue;
        yield [name, { time: tween.totalElapsed / 1000, active: tween.isActive(), playing: tween.isPlaying() }];
      }
    },
  };
}

const hello = { name: "Phaser", features, lacks, habits: ["chain"], variants: variantsOf(hasTimeline) };
await installed.serve(hello, createWorld);

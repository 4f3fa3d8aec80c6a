// The ways in which Motion spells an animation and a sequence.

import { repeatDelay, repeats, watchedTarget } from "./library.mjs";

// Its easeIn, easeOut and easeInOut are the CSS curves, which are none of the 31.
export const EASES = {
  Linear: "linear",
  InCirc: "circIn",
  OutCirc: "circOut",
  InOutCirc: "circInOut",
  InBack: "backIn",
  OutBack: "backOut",
  InOutBack: "backInOut",
};

const REPEAT_TYPES = { Restart: "loop", Yoyo: "reverse", Flip: "mirror" };
const NO_SPRING = ["ease", "duration.zero", "duration.negative"];

export const variantsOf = (has) => [
  { name: "object", group: "subject" },
  { name: "per-value", group: "subject" },
  // onStop comes for each object.
  { name: "stagger", group: "subject", of: "delay", lacks: ["cancel"] },
  { name: "number", group: "subject", lacks: has.callbackSegments ? ["target"] : ["target", "sequence"] },
  { name: "percent", group: "subject" },
  { name: "moving", group: "subject", lacks: ["sequence"] },
  { name: "value-stop", group: "subject", of: "cancel", lacks: ["sequence"] },
  // A mirror swaps the keyframes and leaves their times.
  { name: "keyframes", group: "path", lacks: ["ease", "loop.Flip"] },
  { name: "bezier", group: "path", lacks: ["ease"] },
  { name: "anticipate", group: "path", own_path: true, lacks: ["ease"] },
  { name: "spring", group: "path", own_path: true, lacks: NO_SPRING },
  { name: "default-spring", group: "path", of: "sequence", own_path: true, lacks: NO_SPRING },
  { name: "default-ease", group: "path", of: "sequence", lacks: ["ease"] },
  { name: "labels", group: "placing", of: "sequence" },
  { name: "stretched", group: "placing", of: "sequence", lacks: ["duration.zero", "call", "add", "remove"] },
  { name: "autoplay-off", group: "control" },
  // Whether the promise of a stopped animation resolves has changed between versions.
  { name: "then", group: "control", lacks: ["cancel", "revert"] },
  ...(has.finished ? [{ name: "finished-late", group: "control", lacks: ["cancel", "revert"] }] : []),
  { name: "seek-while-paused", group: "control", of: "seek" },
  { name: "rewind", group: "control", of: "restart" },
  { name: "cancel-then-play", group: "control", of: "restart" },
  ...(has.timeline
    ? [
        { name: "added", group: "placing", of: "sequence" },
        { name: "progress", group: "control", of: "seek", lacks: ["delay", "loops.counted", "loops.infinite"] },
      ]
    : []),
];

/** Puts the steps of one case into the arguments of animate(). */
export class Spelling {
  /** By motion: what it animates, and for a child the item that its sequence holds. */
  subjects = new Map();
  items = new Map();
  opensWithCall = false;
  #library;
  #world;
  #uses;

  constructor(library, world) {
    [this.#library, this.#world, this.#uses] = [library, world, world.uses];
  }

  get animatesObjects() {
    return ["object", "per-value", "stagger"].some(this.#uses);
  }

  #written = (number) => (this.#uses("percent") ? `${number}%` : number);

  #reporter = (name) => (value) =>
    this.#world.emit(name, "value", { value: this.#uses("percent") ? parseFloat(value) : value });

  /** Something to animate, which reports its writes. */
  subject(step) {
    if (this.animatesObjects) return watchedTarget(step, this.#world.emit);
    const value = this.#library.motionValue(this.#written(step.from));
    // As when it takes over from a much larger motion.
    if (this.#uses("moving")) value.setWithVelocity(step.from - 40, step.from, 10);
    value.on("change", this.#reporter(step.motion));
    return value;
  }

  #keyframes({ from, to, reads_start }) {
    const first = reads_start ? null : this.#written(from);
    const between = this.#uses("keyframes") ? [0.25, 0.5].map((part) => this.#written(from + (to - from) * part)) : [];
    return reads_start && !between.length ? this.#written(to) : [first, ...between, this.#written(to)];
  }

  #path(step) {
    if (this.#uses("keyframes")) return { ease: ["linear", "linear", "linear"], times: [0, 0.25, 0.5, 1] };
    if (this.#uses("bezier")) return { ease: [0.25, 0.25, 0.75, 0.75] };
    if (this.#uses("anticipate")) return { ease: "anticipate" };
    if (this.#uses("spring")) return { type: "spring", bounce: 0 };
    return step.isInherited ? {} : { ease: EASES[step.ease] };
  }

  #timing(step, scale = 1) {
    const looping = { repeat: repeats(step), repeatType: REPEAT_TYPES[step.loop_type] };
    return { delay: step.delay * scale, ...looping, repeatDelay: repeatDelay(step) * scale };
  }

  /** The subject, the keyframes and the transition. */
  #segment(step, more, scale = 1) {
    const subject = this.#world.targetOf(step);
    const transition = { duration: step.duration * scale, ...this.#timing(step, scale), ...this.#path(step) };
    const keyframes = this.#keyframes(step);
    this.subjects.set(step.motion, subject);
    if (!this.animatesObjects) return [subject, keyframes, { ...transition, ...more }];
    const { at, onComplete, ...own } = { ...transition, ...more };
    // The second of two objects waits for one step of the stagger.
    if (this.#uses("stagger")) own.delay = this.#library.stagger(own.delay);
    const objects = this.#uses("stagger") ? [{ value: step.from }, subject] : subject;
    return [objects, { value: keyframes }, { at, onComplete, ...(this.#uses("per-value") ? { value: own } : own) }];
  }

  animate(step, options) {
    const { animate, motionValue } = this.#library;
    const onStop = () => this.#world.emit(step.motion, "cancel");
    const [subject, keyframes, transition] = this.#segment(step, { ...options, onStop });
    if (step.writes_to || this.animatesObjects || this.#uses("moving")) return animate(subject, keyframes, transition);
    // Unlike a value's own event, onUpdate tells of every write.
    const silent = this.#uses("number") ? step.from : motionValue(this.#written(step.from));
    this.subjects.set(step.motion, silent);
    return animate(silent, keyframes, { ...transition, onUpdate: this.#reporter(step.motion) });
  }

  /** Segments take the place that Motion gives them if that is the right one, and otherwise a time. */
  #position({ place, at }, previous, scale) {
    const follows = previous?.place === "append" && previous.child.op !== "call";
    if (follows && place === "join") return "<";
    if (!follows || place !== "append") return at * scale;
    const gap = Number((at - previous.at - this.#world.lengthOf(previous.child)).toFixed(9));
    return gap ? `+${gap * scale}` : undefined;
  }

  #item(step, at, scale) {
    if (step.op === "call") return () => this.#world.emit(step.motion, "call");
    if (step.op === "sequence") {
      if (this.#isBuiltUp(step)) return this.#builtUp(step, {}, scale);
      return { sequence: this.#segments(step, scale), at };
    }
    const isInherited = this.#uses("default-spring") || this.#uses("default-ease");
    const [subject, ...rest] = this.#segment({ ...step, isInherited }, { at }, scale);
    return [this.#uses("number") ? this.#reporter(step.motion) : subject, ...rest];
  }

  /** Each item of a sequence, with its position. */
  #entries(items, scale, from = 0) {
    return this.#world.placed(items).flatMap((each, index, all) => {
      if (index < from) return [];
      const label = this.#uses("labels") && { name: `at ${each.child.motion}`, at: each.at * scale };
      const at = label ? label.name : this.#position(each, all[index - 1], scale);
      const item = this.#item(each.child, at, scale);
      this.opensWithCall ||= each.child.op === "call" && each.at === 0;
      this.items.set(each.child.motion, item);
      return label ? [[label], [item, at]] : [[item, at]];
    });
  }

  #segments = (step, scale) => this.#entries(step.items, scale).map(([item]) => item);

  /** A call cannot be written as a segment. */
  #isBuiltUp = (step) =>
    this.#uses("added") ||
    this.#world.placed(step.items).some(({ child }) => child.op === "call" || (child.items && this.#isBuiltUp(child)));

  #extend(timeline, entries) {
    for (const [item, at] of entries) timeline[typeof item === "function" ? "call" : "add"](item, at);
  }

  #builtUp(step, options, scale) {
    // animate() takes no empty sequence.
    const timeline = this.#library.animate([[this.#library.motionValue(0), 1]], options).clear();
    this.#extend(timeline, this.#entries(step.items, scale));
    return timeline;
  }

  sequence(step, given) {
    const options = { ...this.#timing(step), ...given };
    if (this.#uses("default-spring")) options.defaultTransition = { type: "spring", bounce: 0 };
    if (this.#uses("default-ease")) options.defaultTransition = { ease: "linear" };
    // The segments are given twice their length, and `duration` fits them into the right one.
    const scale = this.#uses("stretched") ? 2 : 1;
    if (scale !== 1) options.duration = this.#world.lengthOf({ ...step, delay: 0, loops: 1 });
    if (this.#isBuiltUp(step)) return this.#builtUp(step, options, scale);
    return this.#library.animate(this.#segments(step, scale), options);
  }

  add({ controls, step }, item) {
    this.#extend(controls, this.#entries([...step.items, item], 1, this.#world.placed(step.items).length));
  }
}

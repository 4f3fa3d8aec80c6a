// What the adapters for published libraries share in mapping the protocol's steps.

/** The properties that a step's target has: `value`, or one for each component. */
const propertiesOf = (step) => (Array.isArray(step.from) ? ["a", "b", "c", "d"].slice(0, step.from.length) : ["value"]);

/** An object with describe(from, to) for each property of the step's target. */
export function eachProperty(step, describe) {
  const [from, to] = [[step.from].flat(), [step.to].flat()];
  return Object.fromEntries(propertiesOf(step).map((name, index) => [name, describe(from[index], to[index])]));
}

/** An object for a library to animate. A write is reported once every property has been set. */
export function watchedTarget(step, emit) {
  const held = eachProperty(step, (from) => from);
  const names = Object.keys(held);
  const written = new Set();
  const target = {};
  for (const name of names) {
    const set = (value) => {
      held[name] = value;
      if (written.add(name).size < names.length) return;
      written.clear();
      emit(step.motion, "value", { value: Array.isArray(step.from) ? Object.values(held) : value });
    };
    Object.defineProperty(target, name, { get: () => held[name], set, enumerable: true });
  }
  return target;
}

/** A watchedTarget for a library that may write a string, such as "2px". That is reported as its number. */
export const numericTarget = (step, emit) =>
  watchedTarget(step, (motion, event, { value }) =>
    emit(motion, event, { value: typeof value === "string" ? parseFloat(value) : value }),
  );

/**
 * The steps `target` and `use`, to be spread into a world, and what they leave behind:
 * targetOf(step) is the object that a `create` step animates, and uses(name) says whether the case chose that variant.
 */
export function targetsAndVariants(emit, makeTarget = watchedTarget) {
  const targets = new Map();
  const variants = new Set();
  return {
    steps: {
      target: ({ motion, value }) => targets.set(motion, makeTarget({ motion, from: value }, emit)),
      use: ({ variant }) => variants.add(variant),
    },
    targetOf: (step) => targets.get(step.writes_to) ?? makeTarget(step, emit),
    uses: (name) => variants.has(name),
  };
}

/**
 * Lays out a sequence's items with a timeline's labels. No position of these libraries means what `append` or `join`
 * does: the end of the timeline and the previous child both count joined and inserted children.
 * add(item, position) adds at a label or a time, and label(name, position) sets a label.
 */
export function layOut(items, { add, label, endOfPrevious }) {
  label("tail", 0);
  label("lastTail", 0);
  for (const item of items) {
    if (item.place === "insert") add(item, item.at);
    else if (item.place === "join") add(item, "lastTail");
    else {
      label("lastTail", "tail");
      add(item, "tail");
      label("tail", endOfPrevious);
    }
  }
}

/**
 * For a library that builds a sequence from descriptions, and not from motions that exist.
 * isChild(step) says whether a sequence of the case will take it. placed(items) gives each child's step, with its
 * `place` and the time `at` which it comes, and lengthOf(step) how long it lasts.
 */
export function outline(steps) {
  const itemsOf = ({ item, items = [] }) => (item ? [item] : items);
  const children = new Set(steps.flatMap(itemsOf).map((item) => item.motion));
  const stepOf = (name) => steps.find((step) => step.motion === name);

  function placed(items) {
    let [tail, lastTail] = [0, 0];
    return items.flatMap(({ place, motion, at, duration }) => {
      if (place === "append" || place === "interval") {
        [lastTail, tail] = [tail, tail + (duration ?? lengthOf(stepOf(motion)))];
      }
      return motion === undefined ? [] : [{ child: stepOf(motion), place, at: at ?? lastTail }];
    });
  }

  function lengthOf(step) {
    if (step.op === "call") return 0;
    const once = step.duration ?? Math.max(0, ...placed(step.items).map(({ child, at }) => at + lengthOf(child)));
    return step.delay + once + repeats(step) * (once + repeatDelay(step));
  }

  return { isChild: (step) => children.has(step.motion), placed, lengthOf };
}

/** A look-up by name, in which each thing is made at its first mention. */
export function madeOnDemand(make) {
  const made = new Map();
  return (name) => made.get(name) ?? made.set(name, make()).get(name);
}

/** "InOutQuad" gives ["InOut", "Quad"]. Not for "Linear". */
export const splitEase = (ease) => /^(InOut|In|Out)(.+)$/.exec(ease).slice(1);

export const lowerFirst = (word) => word[0].toLowerCase() + word.slice(1);

/** These libraries count the plays after the first. */
export const repeats = (step) => (step.loops < 0 ? Infinity : step.loops - 1);

/** The wait between two loops, in seconds. */
export const repeatDelay = (step) => (step.delay_type === "EveryLoop" ? step.delay : 0);

export const ms = (seconds) => seconds * 1000;

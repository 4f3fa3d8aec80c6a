// A sequence is an ordinary motion whose value is the time on its children's timeline.

import { Motion } from "./motion.mjs";
import { linear } from "./values.mjs";

/** An item is `{ place: "append" | "join" | "insert", motion, at }` or `{ place: "interval", duration }`. */
export function createSequence(items, options) {
  const { children, length } = layOut(items);
  // Only now, so that a refusal leaves the earlier items as they were.
  for (const { motion } of children) motion.adopt();

  const cancelChildren = () => children.forEach(({ motion }) => motion.stop());
  const sequence = new Motion({
    ...options,
    kind: "double",
    duration: length,
    immediateBind: false,
    valueAt: linear(0, length),
    onValue: (time) => seekChildren(children, time),
    onComplete() {
      if (!sequence.preserved && options.quirks.has("finish-cancels-children")) cancelChildren();
      options.onComplete?.();
    },
    onCancel() {
      cancelChildren();
      options.onCancel?.();
    },
    onDispose: () => children.forEach(({ motion }) => motion.dispose()),
  });
  return sequence;
}

function layOut(items) {
  const children = [];
  const taken = new Set();
  let tail = 0;
  let lastTail = 0;
  let length = 0;

  for (const { place, motion, at, duration } of items) {
    const span = motion ? motion.timing.totalDuration : duration;
    if (place === "append" || place === "interval") {
      lastTail = tail;
      tail += span;
    }
    const position = place === "insert" ? at : lastTail;
    length = Math.max(length, position + span);
    if (motion) {
      motion.requireAdoptable(taken.has(motion));
      taken.add(motion);
      children.push({ motion, position });
    }
  }
  return { children: children.sort((a, b) => a.position - b.position), length };
}

// In this order the child that started last has the final say on a shared target.
function seekChildren(children, time) {
  const seek = ({ motion, position }) => motion.moveTo(time - position);
  let started = children.length;
  while (started > 0 && children[started - 1].position >= time) seek(children[--started]);
  for (let index = 0; index < started; index++) seek(children[index]);
}

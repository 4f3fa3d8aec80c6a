// A curve as an ease. Every segment is solved as a Bézier curve, with weights or without.

const HALVINGS = 48;

/** A key is `{ time, value, inTangent, outTangent, inWeight, outWeight }`. The weights are optional. */
export function curve(keys, quirks) {
  return (argument) => {
    const x = Math.min(argument, keys.at(-1).time);
    const end = keys.findIndex((key, index) => index > 0 && x <= key.time);
    const [a, b] = [keys[end - 1], keys[end]];
    const stepped = !Number.isFinite(a.outTangent) || !Number.isFinite(b.inTangent);
    if (x === b.time) return stepped && quirks.has("step-curve-late") ? a.value : b.value;
    return stepped || x === a.time ? a.value : solve(a, b, x);
  };
}

function solve(a, b, x) {
  const width = b.time - a.time;
  const after = (a.outWeight ?? 1 / 3) * width;
  const before = (b.inWeight ?? 1 / 3) * width;
  const timeAt = bezier(a.time, a.time + after, b.time - before, b.time);
  const valueAt = bezier(a.value, a.value + after * a.outTangent, b.value - before * b.inTangent, b.value);

  // With weights from 0 to 1, time never falls along a segment.
  let [low, high] = [0, 1];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2;
    if (timeAt(middle) < x) low = middle;
    else high = middle;
  }
  return valueAt(high);
}

function bezier(p0, p1, p2, p3) {
  return (s) => (1 - s) ** 3 * p0 + 3 * (1 - s) ** 2 * s * p1 + 3 * (1 - s) * s ** 2 * p2 + s ** 3 * p3;
}

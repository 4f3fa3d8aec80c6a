// Each numeric kind of motion, as a function from progress and time to a value.

import { draws } from "./random.mjs";

const { PI, ceil, exp, floor, hypot, round, sin, trunc } = Math;

export function roundToEven(x) {
  // Math.round sends every tie up.
  const nearest = round(x);
  return nearest - x === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest;
}

const ROUNDINGS = {
  ToEven: roundToEven,
  AwayFromZero: (x) => (x < 0 ? floor(x) : ceil(x)),
  ToZero: trunc,
  ToPositiveInfinity: ceil,
  ToNegativeInfinity: floor,
};

/** Combines two numbers, or two lists component by component. */
function combine(from, to, each) {
  return Array.isArray(from) ? from.map((start, index) => each(start, to[index])) : each(from, to);
}

/** Serves `float`, `double`, `vector`, `color` and `rect`. */
export function linear(from, to) {
  return (p) => combine(from, to, (start, end) => start + p * (end - start));
}

/** Serves `int` and `long`. */
export function integer(from, to, rounding = "ToEven") {
  const exact = linear(from, to);
  const toInteger = ROUNDINGS[rounding];
  return (p) => toInteger(exact(p));
}

export function quaternion(from, to) {
  const dot = from.reduce((sum, component, index) => sum + component * to[index], 0);
  const unnormalised = linear(from, dot < 0 ? to.map((component) => -component) : to);
  return (p) => {
    const components = unnormalised(p);
    const length = hypot(...components);
    return components.map((component) => component / length);
  };
}

export function punch(from, strength, wave) {
  return (p) => combine(from, strength, (centre, size) => centre + size * swing(p, wave));
}

export function shake(from, strength, wave, seed = 0) {
  return (p, time) => {
    const draw = draws(seed, time);
    return combine(from, strength, (centre, size) => centre + (2 * draw() - 1) * size * swing(p, wave));
  };
}

function swing(p, { frequency, dampingRatio }) {
  if (p === 0 || p === 1) return 0;
  return exp((-dampingRatio * frequency * p) / (2 * PI)) * sin(PI * frequency * p);
}

// Each kind of motion, as a function from progress to a value.

const { PI, ceil, exp, floor, round, sin, trunc } = Math;

const ROUNDINGS = {
  ToEven(x) {
    // Math.round sends every tie up.
    const nearest = round(x);
    return nearest - x === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest;
  },
  AwayFromZero: (x) => (x < 0 ? floor(x) : ceil(x)),
  ToZero: trunc,
  ToPositiveInfinity: ceil,
  ToNegativeInfinity: floor,
};

/** Serves both `float` and `double`, which differ only in rounding to binary32. */
export function linear(from, to) {
  return (p) => from + p * (to - from);
}

export function integer(from, to, rounding = "ToEven") {
  const exact = linear(from, to);
  const toInteger = ROUNDINGS[rounding];
  return (p) => toInteger(exact(p));
}

export function punch(from, strength, frequency, dampingRatio) {
  return (p) => {
    if (p === 0 || p === 1) return from;
    const decay = exp((-dampingRatio * frequency * p) / (2 * PI));
    return from + strength * decay * sin(PI * frequency * p);
  };
}

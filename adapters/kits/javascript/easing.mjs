// A stand-in for your library's eases. Each family is given by its In form.

const back = (overshoot) => (x) => (overshoot + 1) * x ** 3 - overshoot * x ** 2;

const elastic = (shift, period) => (x) =>
  x === 0 || x === 1 ? x : -(2 ** (10 * x - 10)) * Math.sin(((10 * x - shift) * 2 * Math.PI) / period);

function bounce(x) {
  const fall = 2.75 * (1 - x);
  if (fall < 1) return 1 - fall ** 2;
  if (fall < 2) return 1 / 4 - (fall - 1.5) ** 2;
  if (fall < 2.5) return 1 / 16 - (fall - 2.25) ** 2;
  return 1 / 64 - (fall - 2.625) ** 2;
}

// `half` is the In form that InOut is made of, where that has other constants.
const family = (name, easeIn, half = easeIn) => ({
  [`In${name}`]: easeIn,
  [`Out${name}`]: (x) => 1 - easeIn(1 - x),
  [`InOut${name}`]: (x) => (x < 0.5 ? half(2 * x) / 2 : 1 - half(2 - 2 * x) / 2),
});

export const EASES = {
  Linear: (x) => x,
  ...family("Sine", (x) => 1 - Math.cos((Math.PI * x) / 2)),
  ...family("Quad", (x) => x ** 2),
  ...family("Cubic", (x) => x ** 3),
  ...family("Quart", (x) => x ** 4),
  ...family("Quint", (x) => x ** 5),
  ...family("Expo", (x) => (x === 0 ? 0 : 2 ** (10 * x - 10))),
  ...family("Circ", (x) => 1 - Math.sqrt(1 - x * x)),
  ...family("Back", back(1.70158), back(1.70158 * 1.525)),
  ...family("Elastic", elastic(10.75, 3), elastic(11.125, 4.5)),
  ...family("Bounce", bounce),
};

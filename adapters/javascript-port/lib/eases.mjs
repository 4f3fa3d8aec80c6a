// The 31 eases. None clamps, because completing an Incremental motion passes an argument above 1.

const { PI, cos, sin, sqrt } = Math;

const BACK = 1.70158;

const mirror = (ease) => (x) => 1 - ease(1 - x);
const inOut = (ease) => (x) => (x < 0.5 ? ease(2 * x) / 2 : 1 - ease(2 - 2 * x) / 2);
const exactEnds = (ease) => (x) => (x === 0 || x === 1 ? x : ease(x));

const expo = (x) => 2 ** (10 * x - 10);
const back = (c) => (x) => (c + 1) * x ** 3 - c * x ** 2;
const elastic = (shift, period) => (x) => -expo(x) * sin(((10 * x - shift) * 2 * PI) / period);

function outBounce(x) {
  const parabola = (h, k) => 7.5625 * (x - h / 2.75) ** 2 + k;
  if (x < 1 / 2.75) return parabola(0, 0);
  if (x < 2 / 2.75) return parabola(1.5, 0.75);
  if (x < 2.5 / 2.75) return parabola(2.25, 0.9375);
  return parabola(2.625, 0.984375);
}

function family(name, easeIn, easeInOut = inOut(easeIn)) {
  return { [`In${name}`]: easeIn, [`Out${name}`]: mirror(easeIn), [`InOut${name}`]: easeInOut };
}

export const EASES = {
  Linear: (x) => x,
  ...family("Sine", (x) => 1 - cos((PI * x) / 2)),
  ...family("Quad", (x) => x ** 2),
  ...family("Cubic", (x) => x ** 3),
  ...family("Quart", (x) => x ** 4),
  ...family("Quint", (x) => x ** 5),
  ...family("Expo", exactEnds(expo)),
  ...family("Circ", (x) => 1 - sqrt(1 - x ** 2)),
  // These two build InOut from other constants than In and Out.
  ...family("Back", back(BACK), inOut(back(BACK * 1.525))),
  ...family("Elastic", exactEnds(elastic(10.75, 3)), exactEnds(inOut(elastic(11.125, 4.5)))),
  ...family("Bounce", mirror(outBounce)),
};

const bits = new DataView(new ArrayBuffer(8));

/** A function that gives the draws of one write, each from 0 up to 1. They depend on the seed and the time alone. */
export function draws(seed, time) {
  bits.setFloat64(0, time);
  const start = mix(mix(mix(seed) ^ bits.getUint32(0)) ^ bits.getUint32(4));
  let place = 0;
  return () => mix(start ^ mix(place++)) / 2 ** 32;
}

// Spreads every bit over the whole word. The sum keeps 0 from giving 0.
function mix(word) {
  let x = word + 0x9e3779b9;
  x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return (x ^ (x >>> 16)) >>> 0;
}

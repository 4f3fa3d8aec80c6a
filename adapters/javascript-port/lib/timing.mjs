// From a time to a position, and from a position to progress. Nothing here has state.

import { curve } from "./curve.mjs";
import { EASES } from "./eases.mjs";

const { floor, max, min } = Math;

const JUST_BELOW_ONE = 1 - Number.EPSILON / 2;

const clamp = (x, low, high) => min(max(x, low), high);
const isOdd = (n) => n % 2 === 1;

export class Timing {
  constructor(options) {
    const { duration, ease = "Linear", delay = 0, delayType = "FirstLoop", loops = 1, loopType = "Restart" } = options;
    this.quirks = options.quirks;
    this.duration = duration;
    this.ease = options.curve ? curve(options.curve, this.quirks) : EASES[ease];
    this.delay = delay;
    this.delaysEveryLoop = delayType === "EveryLoop";
    this.loops = loops < 0 ? Infinity : loops;
    this.loopType = loopType;
  }

  get infinite() {
    return this.loops === Infinity;
  }

  get totalDuration() {
    if (this.infinite) return Infinity;
    return this.delay * (this.delaysEveryLoop ? this.loops : 1) + this.duration * this.loops;
  }

  /** The loops finished `n`, the fraction `t` of the next one, and the flags `done` and `waiting`. */
  position(time) {
    const { duration, delay, loops } = this;
    const instant = duration <= 0;

    if (this.delaysEveryLoop && (!instant || delay > 0)) {
      const elapsed = max(time, 0);
      const period = max(duration, 0) + delay;
      const n = floor(elapsed / period);
      if (n >= loops) return this.#end();
      if (instant) return unfinished(n, 0, true);
      const played = (elapsed % period) - delay;
      return unfinished(n, played / duration, played < 0);
    }

    const played = time - delay;
    if (instant) return played > 0 && !this.infinite ? this.#end() : unfinished(0, 0, played < 0);
    const n = max(floor(played / duration), 0);
    return n >= loops ? this.#end() : unfinished(n, (played - duration * n) / duration, played < 0);
  }

  progress({ n, t }) {
    const { ease } = this;
    const odd = isOdd(n + floor(t));
    switch (this.loopType) {
      case "Flip":
        return odd ? 1 - ease(t) : ease(t);
      case "Yoyo":
        return ease(odd ? 1 - t : t);
      case "Incremental":
        return ease(1) * n + ease(t % 1);
      default:
        return ease(t);
    }
  }

  /** The progress that `complete` jumps to, which is not always where playback ends. */
  get completedProgress() {
    switch (this.loopType) {
      case "Flip":
      case "Yoyo":
        return this.ease(isOdd(this.loops) ? 1 : 0);
      case "Incremental":
        return this.quirks.has("complete-eases-loop-count") ? this.ease(this.loops) : this.ease(1) * this.loops;
      default:
        return this.ease(1);
    }
  }

  #end() {
    return { n: this.loops, t: 1, done: true, waiting: false };
  }
}

function unfinished(n, t, waiting) {
  // A `t` of 1 before the count has risen would be quirk.boundary-flash.
  return { n, t: clamp(t, 0, JUST_BELOW_ONE), done: false, waiting };
}

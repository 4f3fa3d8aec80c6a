// A stand-in for your library: the least that a motion must do.

export class Motion {
  time = 0;
  completed = false;

  /** Takes from, to, duration, delay, loops (negative for no end), ease, onValue and onComplete. */
  constructor(options) {
    Object.assign(this, options);
    this.#write(0);
  }

  update(dt) {
    if (this.completed) return;
    this.time += dt;
    const elapsed = this.time - this.delay;
    if (elapsed < 0) return;

    // The position comes from the total time alone, so a long frame can cross any number of loops.
    let t = 0;
    let pastTheEnd = elapsed > 0;
    if (this.duration > 0) {
      const loop = Math.floor(elapsed / this.duration);
      t = Math.min(Math.max((elapsed - loop * this.duration) / this.duration, 0), 1);
      pastTheEnd = loop >= this.loops;
    }

    this.completed = pastTheEnd && this.loops >= 0;
    this.#write(this.completed ? 1 : t);
    if (this.completed) this.onComplete();
  }

  #write(t) {
    this.onValue(this.from + this.ease(t) * (this.to - this.from));
  }
}

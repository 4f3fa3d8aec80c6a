import { Timing } from "./timing.mjs";

const COUNT_MODULUS = 65536;

/** A step that is not allowed. `reason` is gone, finished, in_sequence, running or infinite. */
export class MotionError extends Error {
  constructor(reason) {
    super(`the step was refused: ${reason}`);
    this.name = "MotionError";
    this.reason = reason;
  }
}

function refuseIf(condition, reason) {
  if (condition) throw new MotionError(reason);
}

export class Motion {
  status = "Scheduled";
  time = 0;
  speed = 1;
  completedLoops = 0;
  preserved = false;
  inSequence = false;

  #previousStatus = "Scheduled";
  #previousLoops = 0;
  /** Goes up whenever the motion is evaluated, completed or canceled, so that a delivery can tell that it was interrupted. */
  #changes = 0;
  #options;

  /**
   * `options` holds the fields of a Timing, `quirks`, `kind`, `skipValuesDuringDelay`, `immediateBind`,
   * `ignoreTimeScale`, `cancelOnError`, `valueAt(progress, time)`, the handler `onError(error)` and the optional
   * callbacks `onValue`, `onLoop`, `onComplete`, `onCancel` and `onDispose`.
   */
  constructor(options) {
    const { skipValuesDuringDelay = Boolean(options.delay), immediateBind = true } = options;
    this.#options = { ...options, skipValuesDuringDelay };
    this.kind = options.kind;
    this.ignoreTimeScale = options.ignoreTimeScale;
    this.timing = new Timing(options);
    if (immediateBind) this.#write(this.timing.ease(0));
  }

  get playing() {
    return this.status === "Scheduled" || this.status === "Delayed" || this.status === "Playing";
  }

  get active() {
    return this.playing || (this.status === "Completed" && this.preserved);
  }

  seek(time) {
    this.#requireControl({ finished: !this.active && !this.#copies("seek-revives") });
    this.moveTo(time);
  }

  setSpeed(speed) {
    this.#requireControl();
    this.speed = speed;
  }

  preserve() {
    this.#requireControl();
    this.preserved = true;
  }

  complete() {
    this.#requireControl({ finished: !this.playing });
    refuseIf(this.timing.infinite, "infinite");
    const loopsBefore = this.completedLoops;
    this.status = "Completed";
    this.time = this.timing.totalDuration;
    this.completedLoops = this.#reported(this.timing.loops);
    const delivery = ++this.#changes;

    this.#write(this.timing.completedProgress);
    const usesPrevious = this.#copies("complete-compares-stale-count") || this.#changes !== delivery;
    const baseline = usesPrevious ? this.#previousLoops : loopsBefore;
    if (this.#goesOn(delivery) && this.completedLoops > baseline) this.#fire("onLoop", this.completedLoops);
    if (this.#goesOn(delivery)) this.#fire("onComplete");
  }

  cancel() {
    this.#requireControl({ finished: !this.active });
    this.stop();
  }

  // The remaining methods are for dispatchers and sequences, which are not subject to a caller's refusals.

  advance(delta) {
    this.#evaluate(this.time + delta * this.speed, { seeking: false });
  }

  moveTo(time) {
    this.#evaluate(time, { seeking: true });
  }

  stop() {
    this.status = "Canceled";
    this.#changes++;
    this.#fire("onCancel");
  }

  dispose() {
    this.status = "Disposed";
    this.time = this.completedLoops = undefined;
    this.#options.onDispose?.();
  }

  /** Throws unless the motion may become a child. `taken` says that the same sequence already lists it. */
  requireAdoptable(taken) {
    this.#requireControl();
    refuseIf(taken, "in_sequence");
    refuseIf(this.status !== "Scheduled", "running");
    refuseIf(this.timing.infinite, "infinite");
  }

  adopt() {
    this.inSequence = true;
    this.preserved = true;
  }

  #requireControl({ finished = false } = {}) {
    refuseIf(this.status === "Disposed", "gone");
    refuseIf(finished, "finished");
    refuseIf(this.inSequence, "in_sequence");
  }

  #evaluate(time, { seeking }) {
    const position = this.timing.position(time);
    this.#previousStatus = this.status;
    this.#previousLoops = this.completedLoops;
    this.status = position.done ? "Completed" : position.waiting || time < 0 ? "Delayed" : "Playing";
    this.completedLoops = this.#reported(position.n);
    this.time = time;
    this.#deliver(position, seeking);
  }

  // Any callback can change the state. What is read before it and what after follows quirk.delivery-goes-on.
  #deliver(position, seeking) {
    const delivery = ++this.#changes;
    const countRose = () => this.completedLoops > this.#previousLoops;
    const countRoseAtFirst = countRose();

    if (this.status === "Delayed" && this.#options.skipValuesDuringDelay) {
      if (seeking && this.#copies("seek-drops-loop-event")) return;
    } else if (!this.#write(this.timing.progress(position)) && this.#options.cancelOnError) {
      this.stop();
      if (seeking) return;
    }
    if (this.#goesOn(delivery) && (seeking ? countRose() : countRoseAtFirst)) this.#fire("onLoop", this.completedLoops);
    if (this.#goesOn(delivery) && position.done && this.status !== this.#previousStatus) this.#fire("onComplete");
  }

  /** Whether the remaining events of a delivery are still to fire. */
  #goesOn(delivery) {
    return this.#changes === delivery || this.#copies("delivery-goes-on");
  }

  #write(progress) {
    return this.#fire("onValue", this.#options.valueAt(progress, this.time));
  }

  /** Runs a callback. Returns false if it threw. */
  #fire(callback, argument) {
    try {
      this.#options[callback]?.(argument);
      return true;
    } catch (error) {
      this.#options.onError(error);
      return false;
    }
  }

  #reported(loops) {
    return this.#copies("counter-wraps") ? loops % COUNT_MODULUS : loops;
  }

  #copies(quirk) {
    return this.#options.quirks.has(quirk);
  }
}

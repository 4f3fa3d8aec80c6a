import { Timing } from "./timing.mjs";

const COUNT_MODULUS = 65536; // quirk.counter-wraps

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

  #previousLoops = 0;
  #options;

  /**
   * `options` holds the fields of a Timing, `skipValuesDuringDelay`, `immediateBind`, `ignoreTimeScale`,
   * `valueAt(progress)` and the optional callbacks `onValue`, `onLoop`, `onComplete` and `onCancel`.
   */
  constructor(options) {
    const { skipValuesDuringDelay = options.delay !== undefined, immediateBind = true } = options;
    this.#options = { ...options, skipValuesDuringDelay };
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
    // quirk.seek-revives: a finished motion is not refused.
    this.#requireControl();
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
    this.status = "Completed";
    this.time = this.timing.totalDuration;
    this.completedLoops = this.timing.loops % COUNT_MODULUS;
    this.#write(this.timing.completedProgress);
    // quirk.complete-compares-stale-count: the previous count is not brought up to date.
    this.#fireLoop();
    this.#options.onComplete?.();
  }

  cancel() {
    this.#requireControl({ finished: !this.active });
    this.stop();
  }

  // The remaining methods are for the scheduler and for sequences, which are not subject to a caller's refusals.

  advance(scaledDelta, unscaledDelta) {
    const delta = this.#options.ignoreTimeScale ? unscaledDelta : scaledDelta;
    this.#evaluate(this.time + delta * this.speed, false);
  }

  moveTo(time) {
    this.#evaluate(time, true);
  }

  stop() {
    this.status = "Canceled";
    this.#options.onCancel?.();
  }

  dispose() {
    this.status = "Disposed";
    this.time = this.completedLoops = undefined;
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

  #evaluate(time, seeking) {
    const wasCompleted = this.status === "Completed";
    const position = this.timing.position(time);
    const status = position.done ? "Completed" : position.waiting || time < 0 ? "Delayed" : "Playing";
    this.#previousLoops = this.completedLoops;
    this.completedLoops = position.n % COUNT_MODULUS;
    this.time = time;
    this.status = status;

    const skipped = status === "Delayed" && this.#options.skipValuesDuringDelay;
    if (skipped && seeking) return; // quirk.seek-drops-loop-event
    if (!skipped) this.#write(this.timing.progress(position));
    this.#fireLoop();
    if (position.done && !wasCompleted) this.#options.onComplete?.();
  }

  #write(progress) {
    this.#options.onValue?.(this.#options.valueAt(progress));
  }

  #fireLoop() {
    if (this.completedLoops > this.#previousLoops) this.#options.onLoop?.(this.completedLoops);
  }
}

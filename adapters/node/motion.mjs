// Motion's JSAnimation, the engine behind animate(), on frame loops that the adapter turns.

import { serve } from "./host.mjs";
import { load, madeOnDemand, ms, repeatDelay, repeats } from "./library.mjs";

const { library, version } = load("motion");
const { JSAnimation, MotionGlobalConfig, createRenderBatcher, frameData, time } = library;
MotionGlobalConfig.useManualTiming = true;

const features = [
  ...["seek", "speed", "speed.negative", "complete", "cancel", "loop.Flip", "loop.Yoyo", "delay.EveryLoop"],
  ...["observe.time", "observe.active", "observe.playing"],
  ...["callbacks", "dispatchers", "update_order", "kind.vector"],
];

// Its easeIn, easeOut and easeInOut are the CSS curves, which are none of the 31.
const EASES = {
  Linear: "linear",
  InCirc: "circIn",
  OutCirc: "circOut",
  InOutCirc: "circInOut",
  InBack: "backIn",
  OutBack: "backOut",
  InOutBack: "backInOut",
};

const REPEAT_TYPES = { Restart: "loop", Yoyo: "reverse", Flip: "mirror" };

/** One of Motion's own frame loops, which decides the order of updates. */
class FrameLoop {
  now = 0;
  /** During a frame, the drivers that have had their turn. */
  #turned;
  #batcher = createRenderBatcher(() => {}, true);

  /** Runs `action` with Motion's one global clock showing this loop's time. */
  within(action) {
    const before = frameData.timestamp;
    time.set((frameData.timestamp = this.now));
    try {
      return action();
    } finally {
      time.set((frameData.timestamp = before));
    }
  }

  advance(elapsed) {
    this.now += elapsed;
    this.#turned = new Set();
    this.within(() => this.#batcher.steps.update.process(frameData));
    this.#turned = undefined;
  }

  /** Motion's default driver, on this loop. */
  drive(update) {
    const onFrame = () => {
      this.#turned.add(onFrame);
      update(this.now);
    };
    return {
      start: (keepAlive = true) => this.#batcher.schedule.update(onFrame, keepAlive),
      stop: () => this.#batcher.cancel(onFrame),
      now: () => this.now,
      awaitsTurn: () => this.#turned?.has(onFrame) === false,
    };
  }
}

// `time` leaves out the delay when read, though not when set. During the delay only startTime shows how far it is.
function timeOf({ animation, delay, loop }) {
  const sinceStart = ((loop.now - animation.startTime) * animation.speed) / 1000;
  const waiting = animation.state === "running" && animation.speed > 0 && sinceStart < delay;
  return waiting ? sinceStart : animation.time + delay;
}

// Motion leaves the effect of a seek or of complete() to the next frame, so that motion gets one of no length.
const render = ({ animation, loop }) => animation.driver && animation.tick(loop.now);

function createWorld(emit) {
  const motions = new Map();
  const loopNamed = madeOnDemand(() => new FrameLoop());

  const control = (action) => (step) => {
    const motion = motions.get(step.motion);
    motion.loop.within(() => action(motion, step));
  };

  return {
    create(step) {
      if (!(step.ease in EASES)) throw new Error(`Motion has no ease ${step.ease}`);
      const loop = loopNamed(step.dispatcher);
      const options = {
        keyframes: [step.from, step.to],
        duration: ms(step.duration),
        ease: EASES[step.ease],
        delay: ms(step.delay),
        repeat: repeats(step),
        repeatType: REPEAT_TYPES[step.loop_type],
        repeatDelay: ms(repeatDelay(step)),
        // Otherwise the start may slip to the first frame.
        startTime: loop.now,
        driver: (update) => loop.drive(update),
        onUpdate: (value) => emit(step.motion, "value", { value }),
        onComplete: () => emit(step.motion, "complete"),
        onStop: () => emit(step.motion, "cancel"),
      };
      motions.set(step.motion, { animation: loop.within(() => new JSAnimation(options)), delay: step.delay, loop });
    },
    frame: (dt, _timeScale, dispatcher) => loopNamed(dispatcher).advance(ms(dt)),
    seek: control((motion, step) => {
      motion.animation.time = step.time;
      // Its own turn in this frame would write the same value again.
      if (!motion.animation.driver?.awaitsTurn()) render(motion);
    }),
    set_speed: control(({ animation }, { speed }) => (animation.speed = speed)),
    complete: control((motion) => {
      motion.animation.complete();
      render(motion);
    }),
    // Motion's cancel() goes back to the start value. stop() is the one that leaves it alone.
    cancel: control(({ animation }) => animation.stop()),
    *states() {
      for (const [name, motion] of motions) {
        const { state } = motion.animation;
        const playing = state === "running";
        yield [name, { time: motion.loop.within(() => timeOf(motion)), active: playing || state === "paused", playing }];
      }
    },
  };
}

await serve({ name: "Motion", version, features, eases: Object.keys(EASES), time_resolution: 0.001 }, createWorld);

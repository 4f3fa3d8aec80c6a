// Motion's JSAnimation, the engine behind animate(), with a manual driver.

import { serve } from "./host.mjs";
import { load, ms, repeatDelay, repeats } from "./library.mjs";

const { library, version } = load("motion");
const { JSAnimation, MotionGlobalConfig, frameData, time } = library;
MotionGlobalConfig.useManualTiming = true;

const features = [
  ...["seek", "speed", "speed.negative", "complete", "cancel", "loop.Flip", "loop.Yoyo", "delay.EveryLoop"],
  ...["observe.time", "observe.active", "observe.playing"],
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

function createWorld(emit) {
  const motions = new Map();
  // The update function of each motion that has asked its driver for frames.
  const running = new Map();
  let now;

  function setClock(timestamp) {
    now = frameData.timestamp = timestamp;
    time.set(timestamp);
  }

  // Motion leaves the effect of a seek or of complete() to the next frame, so that motion gets one of no length.
  const render = (motion) => running.get(motion)?.(now);

  // `time` leaves out the delay when read, though not when set. During the delay only startTime shows how far it is.
  function timeOf(animation, delay) {
    const sinceStart = ((now - animation.startTime) * animation.speed) / 1000;
    const waiting = animation.state === "running" && animation.speed > 0 && sinceStart < delay;
    return waiting ? sinceStart : animation.time + delay;
  }

  setClock(0);
  return {
    create(step) {
      if (!(step.ease in EASES)) throw new Error(`Motion has no ease ${step.ease}`);
      const animation = new JSAnimation({
        keyframes: [step.from, step.to],
        duration: ms(step.duration),
        ease: EASES[step.ease],
        delay: ms(step.delay),
        repeat: repeats(step),
        repeatType: REPEAT_TYPES[step.loop_type],
        repeatDelay: ms(repeatDelay(step)),
        // Otherwise the start may slip to the first frame.
        startTime: now,
        driver: (update) => ({
          start: () => running.set(step.motion, update),
          stop: () => running.delete(step.motion),
          now: () => now,
        }),
        onUpdate: (value) => emit(step.motion, "value", { value }),
        onComplete: () => emit(step.motion, "complete"),
        onStop: () => emit(step.motion, "cancel"),
      });
      motions.set(step.motion, { animation, delay: step.delay });
    },
    frame(dt) {
      setClock(now + ms(dt));
      for (const update of [...running.values()]) update(now);
    },
    seek(step) {
      motions.get(step.motion).animation.time = step.time;
      render(step.motion);
    },
    set_speed({ motion, speed }) {
      motions.get(motion).animation.speed = speed;
    },
    complete({ motion }) {
      motions.get(motion).animation.complete();
      render(motion);
    },
    // Motion's cancel() goes back to the start value. stop() is the one that leaves it alone.
    cancel: ({ motion }) => motions.get(motion).animation.stop(),
    *states() {
      for (const [name, { animation, delay }] of motions) {
        const state = {
          time: timeOf(animation, delay),
          active: animation.state === "running" || animation.state === "paused",
          playing: animation.state === "running",
        };
        yield [name, state];
      }
    },
  };
}

await serve({ name: "Motion", version, features, eases: Object.keys(EASES), time_resolution: 0.001 }, createWorld);

// From the fields of a `create` or `sequence` step to the options of the port in lib/.

import { text } from "./lib/text.mjs";
import { integer, linear, punch, quaternion, shake } from "./lib/values.mjs";

export const timingOptions = (step) => ({
  ease: step.ease,
  delay: step.delay,
  delayType: step.delay_type,
  skipValuesDuringDelay: step.skip_values_during_delay,
  loops: step.loops,
  loopType: step.loop_type,
  immediateBind: step.immediate_bind,
  ignoreTimeScale: step.ignore_time_scale,
});

export const createOptions = (step) => ({
  // Each number of components is a kind of its own.
  kind: Array.isArray(step.from) ? `${step.kind}${step.from.length}` : step.kind,
  duration: step.duration,
  curve: step.curve?.map(curveKey),
  cancelOnError: step.cancel_on_error,
  valueAt: valueFunction(step),
});

const curveKey = (key) => ({
  time: key.time,
  value: key.value,
  inTangent: key.in_tangent,
  outTangent: key.out_tangent,
  inWeight: key.in_weight,
  outWeight: key.out_weight,
});

function valueFunction({ kind, from, to, seed, ...step }) {
  const wave = { frequency: step.frequency, dampingRatio: step.damping_ratio };
  switch (kind) {
    case "int":
    case "long":
      return integer(from, to, step.rounding);
    case "quaternion":
      return quaternion(from, to);
    case "punch":
      return punch(from, to, wave);
    case "shake":
      return shake(from, to, wave, seed);
    case "text": {
      const { rich_text: richText, scramble, scramble_characters: scrambleCharacters } = step;
      return text(from, to, { richText, scramble, scrambleCharacters, seed });
    }
    default:
      return linear(from, to);
  }
}

using System.Linq;
using LitMotion;
using UnityEngine;

namespace MotionConformance
{
    /// <summary>Gives a builder the settings of a step: all of them, or as a game does, only those that it changes.</summary>
    static class Options
    {
        const float UnweightedTangent = 1f / 3f;
        const int DefaultFrequency = 10;

        /// <summary>A motion with nothing at its default but the delay's type, which LitMotion's pool is known to keep.</summary>
        public static readonly JsonObject Unusual = new JsonObject
        {
            ["ease"] = "OutBounce", ["delay"] = 3.0, ["delay_type"] = "FirstLoop", ["skip_values_during_delay"] = true,
            ["loops"] = -1.0, ["loop_type"] = "Incremental", ["immediate_bind"] = false, ["cancel_on_error"] = true,
            ["rounding"] = "ToPositiveInfinity", ["frequency"] = 3.0, ["damping_ratio"] = 0.25, ["seed"] = 77.0,
            ["rich_text"] = true, ["scramble"] = "Numerals",
        };

        public static void Timing<TValue, TOptions, TAdapter>(MotionBuilder<TValue, TOptions, TAdapter> builder, JsonObject step, Calls calls)
            where TValue : unmanaged
            where TOptions : unmanaged, IMotionOptions
            where TAdapter : unmanaged, IMotionAdapter<TValue, TOptions>
        {
            if (step.Has("curve")) builder.WithEase(new AnimationCurve(step.Objects("curve").Select(Key).ToArray()));
            else if (calls.Set(step.Text("ease") == "Linear")) builder.WithEase(step.Choice<Ease>("ease"));

            var (delay, delayType, skip) = (step.Float("delay"), step.Choice<DelayType>("delay_type"), step.Flag("skip_values_during_delay"));
            var (loops, loopType) = (step.Int("loops"), step.Choice<LoopType>("loop_type"));
            var (immediateBind, cancelOnError) = (step.Flag("immediate_bind"), step.Flag("cancel_on_error"));
            if (!calls.LeaveOutDefaults)
            {
                builder.WithDelay(delay, delayType, skip).WithLoops(loops, loopType).WithImmediateBind(immediateBind).WithCancelOnError(cancelOnError);
                return;
            }

            if (delayType != DelayType.FirstLoop && skip) builder.WithDelay(delay, delayType);
            else if (delayType != DelayType.FirstLoop) builder.WithDelay(delay, delayType, false);
            else if (skip) builder.WithDelay(delay);
            else if (delay != 0) builder.WithDelay(delay, skipValuesDuringDelay: false);

            if (loopType != LoopType.Restart) builder.WithLoops(loops, loopType);
            else if (loops != 1) builder.WithLoops(loops);

            if (!immediateBind) builder.WithImmediateBind(false);
            if (cancelOnError) builder.WithCancelOnError();
        }

        public static void None<TValue, TAdapter>(MotionBuilder<TValue, NoOptions, TAdapter> builder, JsonObject step, Calls calls)
            where TValue : unmanaged
            where TAdapter : unmanaged, IMotionAdapter<TValue, NoOptions>
        {
        }

        public static void Integer<TValue, TAdapter>(MotionBuilder<TValue, IntegerOptions, TAdapter> builder, JsonObject step, Calls calls)
            where TValue : unmanaged
            where TAdapter : unmanaged, IMotionAdapter<TValue, IntegerOptions>
        {
            var rounding = step.Choice<RoundingMode>("rounding");
            if (!calls.LeaveOutDefaults) builder.WithOptions(new IntegerOptions { RoundingMode = rounding });
            else if (rounding != RoundingMode.ToEven) builder.WithRoundingMode(rounding);
        }

        public static void Punch<TValue, TAdapter>(MotionBuilder<TValue, PunchOptions, TAdapter> builder, JsonObject step, Calls calls)
            where TValue : unmanaged
            where TAdapter : unmanaged, IMotionAdapter<TValue, PunchOptions>
        {
            var (frequency, damping) = (step.Int("frequency"), step.Float("damping_ratio"));
            if (!calls.LeaveOutDefaults)
            {
                builder.WithOptions(new PunchOptions { Frequency = frequency, DampingRatio = damping });
                return;
            }
            if (frequency != DefaultFrequency) builder.WithFrequency(frequency);
            if (damping != 1) builder.WithDampingRatio(damping);
        }

        public static void Shake<TValue, TAdapter>(MotionBuilder<TValue, ShakeOptions, TAdapter> builder, JsonObject step, Calls calls)
            where TValue : unmanaged
            where TAdapter : unmanaged, IMotionAdapter<TValue, ShakeOptions>
        {
            var (frequency, damping, seed) = (step.Int("frequency"), step.Float("damping_ratio"), Seed(step));
            if (!calls.LeaveOutDefaults)
            {
                builder.WithOptions(new ShakeOptions { Frequency = frequency, DampingRatio = damping, RandomSeed = seed });
                return;
            }
            if (frequency != DefaultFrequency) builder.WithFrequency(frequency);
            if (damping != 1) builder.WithDampingRatio(damping);
            if (seed != 0) builder.WithRandomSeed(seed);
        }

        public static void Text<TValue, TAdapter>(MotionBuilder<TValue, StringOptions, TAdapter> builder, JsonObject step, Calls calls)
            where TValue : unmanaged
            where TAdapter : unmanaged, IMotionAdapter<TValue, StringOptions>
        {
            if (!calls.LeaveOutDefaults) builder.WithRichText(step.Flag("rich_text"));
            else if (step.Flag("rich_text")) builder.WithRichText();
            if (calls.Set(Seed(step) == 0)) builder.WithRandomSeed(Seed(step));

            var scramble = step.Choice<ScrambleMode>("scramble");
            if (scramble == ScrambleMode.Custom) builder.WithScrambleChars(Kinds.Fitting(step, "scramble_characters", Kinds.AlphabetBytes));
            else if (calls.Set(scramble == ScrambleMode.None)) builder.WithScrambleChars(scramble);
        }

        static uint Seed(JsonObject step) => checked((uint)step.Long("seed"));

        static Keyframe Key(JsonObject key) => new Keyframe
        {
            time = key.Float("time"),
            value = key.Float("value"),
            inTangent = key.Float("in_tangent"),
            outTangent = key.Float("out_tangent"),
            inWeight = key.Has("in_weight") ? key.Float("in_weight") : UnweightedTangent,
            outWeight = key.Has("out_weight") ? key.Float("out_weight") : UnweightedTangent,
            weightedMode = (key.Has("in_weight"), key.Has("out_weight")) switch
            {
                (true, true) => WeightedMode.Both,
                (true, false) => WeightedMode.In,
                (false, true) => WeightedMode.Out,
                (false, false) => WeightedMode.None,
            },
        };
    }
}

// The echo adapter that test_kit_protocols.py describes, on the C# kit.

using System;
using System.Collections.Generic;
using System.IO;

namespace MotionConformance
{
    public sealed class Adapter : IWorld
    {
        Events events;

        public static void Serve(TextReader input, TextWriter output)
        {
            var hello = new Hello
            {
                Name = "echo", Version = "1", Features = new[] { "callbacks" }, Lacks = new[] { "delay" },
                Eases = new[] { "Linear" }, ValueResolution = 0.5, TimeResolution = 0.25, Habits = new[] { "chain" },
                Variants = new[] { new Variant { Name = "keys", Of = "seek", Lacks = new[] { "ease" }, Group = "values", OwnPath = true } },
            };
            Protocol.Serve(input, output, hello, events => new Adapter { events = events });
        }

        public void Perform(Step step)
        {
            switch (step)
            {
                case CreateStep create:
                    Create(create);
                    break;
                case SequenceStep sequence:
                    Timing(sequence);
                    foreach (var item in sequence.Items)
                    {
                        events.Value(step.Motion, $"{Lower(item.Place)} {(item.Place == Place.Interval ? "" : item.Motion)}");
                        if (item.Place == Place.Insert) events.Value(step.Motion, item.At);
                        if (item.Place == Place.Interval) events.Value(step.Motion, item.Duration);
                    }
                    break;
                case SeekStep seek:
                    events.Value(step.Motion, seek.Time);
                    break;
                case SetSpeedStep setSpeed:
                    events.Value(step.Motion, setSpeed.Speed);
                    events.Loop(step.Motion, 2);
                    events.Loop(step.Motion);
                    break;
                case { Op: Op.Preserve, Motion: "unsupported" }:
                    throw new Unsupported("no way");
                case { Op: Op.Preserve }:
                    throw new Refusal(RefusalReason.InSequence);
                case { Op: Op.Complete }:
                    try { events.Complete(step.Motion); }
                    catch (CallbackError error) { events.Error(error); }
                    break;
                case { Op: Op.Cancel }:
                    try { events.Cancel(step.Motion); }
                    catch (Exception) { }
                    break;
                case UseStep use:
                    events.Value("use", use.Variant);
                    break;
                case TargetStep target:
                    events.Value(step.Motion, target.Value);
                    break;
                case AddStep add:
                    events.Value(add.Item.Motion, add.Item.At);
                    break;
                case RemoveStep remove:
                    events.Value(step.Motion, remove.Child);
                    break;
                case { Op: Op.Restart }:
                    events.Start(step.Motion);
                    break;
                case { Op: Op.Resume }:
                    events.Call(step.Motion);
                    break;
                default:
                    events.Value(step.Motion, Lower(step.Op));
                    break;
            }
        }

        static string Lower(Enum word) => word.ToString().ToLowerInvariant();
        static double Bit(bool flag) => flag ? 1 : 0;
        void Numbers(Step step, params double[] numbers) => events.Value(step.Motion, numbers);

        void Timing(TimingStep step)
        {
            events.Value(step.Motion, $"{step.Ease} {step.DelayType} {step.LoopType} {step.Dispatcher ?? "default"}");
            Numbers(step, step.Delay, step.Loops, Bit(step.SkipValuesDuringDelay), Bit(step.ImmediateBind), Bit(step.IgnoreTimeScale));
            if (step.ReportsStart || step.Kept) Numbers(step, Bit(step.ReportsStart), Bit(step.Kept));
        }

        void Create(CreateStep step)
        {
            Timing(step);
            events.Value(step.Motion, Lower(step.Kind));
            foreach (var value in new[] { step.From, step.To })
            {
                if (step.Kind == Kind.Text) events.Value(step.Motion, value.Text);
                else if (value.HasComponents) events.Value(step.Motion, value.Components);
                else events.Value(step.Motion, value.Number);
            }
            Numbers(step, step.Duration, Bit(step.CancelOnError));
            if (step.WritesTo != null) events.Value(step.WritesTo, new[] { Bit(step.ReadsStart), Bit(step.Relative) });
            if (step.Kind == Kind.Long) events.Value(step.Motion, step.Rounding.ToString());
            if (step.Kind == Kind.Shake) Numbers(step, step.Frequency, step.DampingRatio, step.Seed);
            if (step.Kind == Kind.Text)
            {
                events.Value(step.Motion, $"{step.Scramble} {step.ScrambleCharacters}");
                Numbers(step, Bit(step.RichText), step.Seed);
            }
            foreach (var key in step.Curve ?? new CurveKey[0])
                Numbers(step, key.Time, key.Value, key.InTangent * 2, key.OutTangent * 2, key.InWeight ?? -1, key.OutWeight ?? -1);
        }

        public void Frame(double dt, double timeScale, string dispatcher) =>
            events.Value(dispatcher ?? "default", new[] { dt, timeScale });

        public IEnumerable<(string Motion, State State)> States()
        {
            yield return ("full", new State { Status = Status.Delayed, Time = 0.5, CompletedLoops = 3, Active = true, Playing = false });
            yield return ("bare", new State());
        }

        public void Dispose() { }
    }
}

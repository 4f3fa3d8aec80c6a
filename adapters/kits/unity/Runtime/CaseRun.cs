using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.ExceptionServices;
using LitMotion;

namespace MotionConformance
{
    /// <summary>Makes the steps of one case, and records what LitMotion does.</summary>
    sealed class CaseRun
    {
        // LitMotion tells its refusals apart by their messages alone.
        static readonly (string Words, string Reason)[] Refusals =
        {
            ("destroyed or no longer exists", "gone"),
            ("already been canceled or completed", "finished"),
            ("Cannot access the motion in sequence", "in_sequence"),
            ("loops infinitely", "infinite"),
            ("infinitely looping", "infinite"),
            ("Cannot add a running motion", "running"),
        };

        readonly Dictionary<string, Motion> motions = new Dictionary<string, Motion>();
        readonly Clocks clocks = new Clocks();
        List<JsonObject> events;
        int? frame;
        Exception unexpected;

        CaseRun(Calls calls)
        {
            Calls = calls;
            Isolation = new Isolation(OnUnhandledException);
        }

        public Calls Calls { get; }

        public Isolation Isolation { get; }

        public static List<JsonObject> Trace(JsonObject[] steps, Calls calls)
        {
            var run = new CaseRun(calls);
            using (run.Isolation) return steps.Select(run.Record).ToList();
        }

        public JsonObject Report(string motion, string name)
        {
            var reported = new JsonObject { ["motion"] = motion, ["event"] = name };
            if (frame.HasValue) reported["frame"] = frame.Value;
            events.Add(reported);
            return reported;
        }

        public void MakeInCallback(JsonObject step)
        {
            var refusal = TryMake(step);
            if (refusal != null) Report(step.Text("motion"), "refused")["error"] = refusal;
        }

        JsonObject Record(JsonObject step)
        {
            events = new List<JsonObject>();
            var entry = new JsonObject { ["events"] = events };
            if (step.Text("op") == "tick") Tick(step);
            else if (TryMake(step) is string refusal) entry["error"] = refusal;
            if (unexpected != null) ExceptionDispatchInfo.Capture(unexpected).Throw();

            var states = new JsonObject();
            foreach (var motion in motions.Values)
            {
                if (!motion.InSequence) states[motion.Name] = motion.State();
            }
            entry["motions"] = states;
            return entry;
        }

        void Tick(JsonObject step)
        {
            var runFrame = clocks.FrameOf(step);
            var frames = step.Int("frames");
            for (frame = 0; frame < frames; frame++) runFrame();
            frame = null;
        }

        /// <summary>The reason for which LitMotion refused the step, or null.</summary>
        string TryMake(JsonObject step)
        {
            try
            {
                Make(step);
                return null;
            }
            catch (Exception error) when (error is InvalidOperationException || error is ArgumentException)
            {
                foreach (var (words, reason) in Refusals)
                {
                    if (error.Message.Contains(words)) return reason;
                }
                throw;
            }
        }

        void Make(JsonObject step)
        {
            switch (step.Text("op"))
            {
                case "create":
                    var motion = NewMotion(step);
                    Kinds.Start(motion, step);
                    motions[motion.Name] = motion;
                    break;
                case "sequence": StartSequence(step); break;
                case "seek": Named(step).Handle.Time = step.Double("time"); break;
                case "set_speed": Named(step).Handle.PlaybackSpeed = step.Float("speed"); break;
                case "preserve": Named(step).Handle.Preserve(); break;
                case "complete": Named(step).Complete(); break;
                case "cancel": Named(step).Cancel(); break;
                default: throw new NotSupportedException($"There is no step '{step.Text("op")}' here.");
            }
        }

        void StartSequence(JsonObject step)
        {
            var sequence = NewMotion(step);
            if (Calls.Use(Form.UsedBuilder)) LSequence.Create().AppendInterval(3).AppendInterval(5).Dispose();
            var builder = LSequence.Create();
            try
            {
                foreach (var item in step.Objects("items")) Place(builder, item);
            }
            catch
            {
                builder.Dispose();
                throw;
            }
            sequence.Start(builder);
            motions[sequence.Name] = sequence;
        }

        void Place(MotionSequenceBuilder builder, JsonObject item)
        {
            switch (item.Text("place"))
            {
                case "interval": builder.AppendInterval(item.Float("duration")); return;
                case "append": builder.Append(Named(item).Handle); break;
                case "join": builder.Join(Named(item).Handle); break;
                case "insert": builder.Insert(item.Float("at"), Named(item).Handle); break;
                default: throw new NotSupportedException($"There is no place '{item.Text("place")}' in a sequence.");
            }
            Named(item).InSequence = true;
        }

        Motion NewMotion(JsonObject step) =>
            motions.ContainsKey(step.Text("motion"))
                ? throw new FormatException($"There is already a motion '{step.Text("motion")}'.")
                : new Motion(this, step, clocks.SchedulerFor(step));

        Motion Named(JsonObject step) =>
            motions.TryGetValue(step.Text("motion"), out var motion)
                ? motion
                : throw new FormatException($"No step has created '{step.Text("motion")}'.");

        // An exception that no reaction asked for ends the case once LitMotion has returned.
        void OnUnhandledException(Exception error)
        {
            if (error is ReactionException thrown) Report(thrown.Motion, "error");
            else unexpected ??= error;
        }
    }
}

// Translates the suite's steps into calls on your library, and reports what the library does.

using System;
using System.Collections.Generic;
using System.IO;
using MyLibrary;

namespace MotionConformance
{
    /// <summary>Made anew for each case.</summary>
    public sealed class Adapter : IWorld
    {
        // Name each feature as your library gains it, such as "seek" or "loop.Yoyo". Other cases are skipped.
        static readonly string[] Features = { };

        readonly Dictionary<string, Motion> motions = new Dictionary<string, Motion>();
        readonly Events events;

        Adapter(Events events) => this.events = events;

        public static void Serve(TextReader input, TextWriter output)
        {
            var hello = new JsonObject { ["name"] = "my-library", ["version"] = "0.1.0", ["features"] = Features };
            Protocol.Serve(input, output, hello, events => new Adapter(events));
        }

        public void Perform(string op, JsonObject step)
        {
            // To add a step such as "seek", add a case.
            switch (op)
            {
                case "create":
                    Create(step.Text("motion"), step);
                    break;
                default:
                    throw new NotSupportedException($"this adapter has no step '{op}'");
            }
        }

        void Create(string name, JsonObject step)
        {
            var motion = new Motion
            {
                From = step.Number("from"),
                To = step.Number("to"),
                Duration = step.Number("duration"),
                Delay = step.Number("delay"),
                Loops = step.Integer("loops"),
                Ease = Easing.Named(step.Text("ease")),
                OnValue = value => events.Value(name, value),
                OnComplete = () => events.Complete(name),
            };
            motions.Add(name, motion);
            motion.Start();
        }

        public void Frame(double dt, double timeScale)
        {
            foreach (var motion in motions.Values) motion.Update(dt);
        }

        public JsonObject States()
        {
            // Give each field that Features declares: { ["time"] = pair.Value.Time } for "observe.time".
            var states = new JsonObject();
            foreach (var pair in motions) states[pair.Key] = new JsonObject();
            return states;
        }

        // If your library keeps its motions in a global list, empty it here.
        public void Dispose() { }
    }
}

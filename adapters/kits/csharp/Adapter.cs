// Translates the suite's steps into calls on your library, and reports what the library does.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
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
            var hello = new Hello { Name = "my-library", Version = "0.1.0", Features = Features };
            Protocol.Serve(input, output, hello, events => new Adapter(events));
        }

        public void Perform(Step step)
        {
            // To add a step, add a case: `case SeekStep seek:`, or `case { Op: Op.Cancel }:`.
            switch (step)
            {
                case CreateStep create:
                    Create(create);
                    break;
                default:
                    throw new NotSupportedException($"this adapter has no step '{step.Op.ToString().ToLowerInvariant()}'");
            }
        }

        void Create(CreateStep step)
        {
            var name = step.Motion;
            var motion = new Motion
            {
                From = step.From.Number,
                To = step.To.Number,
                Duration = step.Duration,
                Delay = step.Delay,
                Loops = step.Loops,
                Ease = Easing.Named(step.Ease),
                OnValue = value => events.Value(name, value),
                OnComplete = () => events.Complete(name),
            };
            motions.Add(name, motion);
            motion.Start();
        }

        public void Frame(double dt, double timeScale, string dispatcher)
        {
            // A copy, since a callback may add a motion.
            foreach (var motion in motions.Values.ToList()) motion.Update(dt);
        }

        // Give each field that Features declares: new State { Time = pair.Value.Time } for "observe.time".
        public IEnumerable<(string Motion, State State)> States() => motions.Select(pair => (pair.Key, new State()));

        // If your library keeps its motions in a global list, empty it here.
        public void Dispose() { }
    }
}

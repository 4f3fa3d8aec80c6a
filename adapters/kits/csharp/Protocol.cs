// Adapter protocol 1 of motion-conformance. Keep this file as it is: it knows nothing of your library.

#nullable disable

using System;
using System.Collections.Generic;
using System.IO;

namespace MotionConformance
{
    /// <summary>The motions of one case. Dispose clears up the library's global state.</summary>
    public interface IWorld : IDisposable
    {
        /// <summary>Any step but a tick.</summary>
        void Perform(string op, JsonObject step);

        /// <summary>One frame of a tick.</summary>
        void Frame(double dt, double timeScale);

        /// <summary>The state of each motion, by name.</summary>
        JsonObject States();
    }

    /// <summary>The library refused a step: gone, finished, in_sequence, infinite or running.</summary>
    public sealed class Refusal : Exception
    {
        public Refusal(string reason) : base(reason) { }
    }

    /// <summary>Collects what the library fires during a step.</summary>
    public sealed class Events
    {
        internal List<object> Fired = new List<object>();
        internal int? Frame;

        public void Value(string motion, double value) => Add(motion, "value")["value"] = value;
        public void Loop(string motion) => Add(motion, "loop");
        public void Loop(string motion, int loops) => Add(motion, "loop")["loops"] = loops;
        public void Complete(string motion) => Add(motion, "complete");
        public void Cancel(string motion) => Add(motion, "cancel");

        JsonObject Add(string motion, string name)
        {
            var entry = new JsonObject { ["motion"] = motion, ["event"] = name };
            if (Frame.HasValue) entry["frame"] = Frame.Value;
            Fired.Add(entry);
            return entry;
        }
    }

    public static class Protocol
    {
        /// <summary>Answers requests until the input ends. Each case gets a new world.</summary>
        public static void Serve(TextReader input, TextWriter output, JsonObject hello, Func<Events, IWorld> createWorld)
        {
            for (string line; (line = input.ReadLine()) != null;)
            {
                line = line.TrimStart('\uFEFF');
                if (string.IsNullOrWhiteSpace(line)) continue;
                var request = (JsonObject)Json.Parse(line);
                var reply = request.Text("type") switch
                {
                    "hello" => Greet(hello),
                    "case" => Answer(request, createWorld),
                    _ => null,
                };
                if (reply == null) continue;
                output.Write(Json.Format(reply) + "\n");
                output.Flush();
            }
        }

        static JsonObject Greet(JsonObject hello)
        {
            var reply = new JsonObject { ["type"] = "hello", ["protocol"] = 1, ["language"] = "C#" };
            foreach (var field in hello) reply[field.Key] = field.Value;
            return reply;
        }

        static JsonObject Answer(JsonObject request, Func<Events, IWorld> createWorld)
        {
            try
            {
                var events = new Events();
                var entries = new List<object>();
                using var world = createWorld(events);
                foreach (var step in request.Objects("steps")) entries.Add(Perform(step, world, events));
                // Whatever the library fires as the world is disposed belongs to no step.
                events.Fired = new List<object>();
                return new JsonObject { ["type"] = "trace", ["id"] = request["id"], ["steps"] = entries };
            }
            catch (Exception error)
            {
                Console.Error.WriteLine(error);
                var reason = $"{error.GetType().Name}: {error.Message}";
                return new JsonObject { ["type"] = "error", ["id"] = request["id"], ["reason"] = reason };
            }
        }

        static JsonObject Perform(JsonObject step, IWorld world, Events events)
        {
            events.Fired = new List<object>();
            events.Frame = null;
            var entry = new JsonObject { ["events"] = events.Fired };
            try
            {
                if (step.Text("op") == "tick") Tick(step, world, events);
                else world.Perform(step.Text("op"), step);
            }
            catch (Refusal refusal)
            {
                entry["error"] = refusal.Message;
            }
            entry["motions"] = world.States();
            return entry;
        }

        static void Tick(JsonObject step, IWorld world, Events events)
        {
            var frames = step.Integer("frames");
            for (var frame = 0; frame < frames; frame++)
            {
                if (frames > 1) events.Frame = frame;
                world.Frame(step.Number("dt"), step.Number("time_scale"));
            }
        }
    }
}

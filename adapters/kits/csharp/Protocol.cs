// Adapter protocol 1 of motion-conformance. Keep this file as it is: it knows nothing of your library.

#nullable disable

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace MotionConformance
{
    /// <summary>The motions of one case. Dispose clears up the library's global state.</summary>
    public interface IWorld : IDisposable
    {
        /// <summary>Any step but a tick. It may throw a Refusal or Unsupported.</summary>
        void Perform(Step step);

        /// <summary>One frame of a tick. The dispatcher is null for the default one.</summary>
        void Frame(double dt, double timeScale, string dispatcher);

        /// <summary>The state of each motion that is not inside a sequence. Asked for after every step.</summary>
        IEnumerable<(string Motion, State State)> States();
    }

    public sealed class Hello
    {
        public string Name, Version;
        public string[] Features = { };
        /// <summary>What the library cannot do of the baseline or of a declared feature, such as "delay".</summary>
        public string[] Lacks = { };
        /// <summary>The eases that the library has, if not all 31.</summary>
        public string[] Eases;
        public double? ValueResolution, TimeResolution;
        /// <summary>What the library does otherwise on purpose, such as "no-cancel-event".</summary>
        public string[] Habits = { };
        public Variant[] Variants = { };
    }

    /// <summary>Another way in which the library spells the same steps.</summary>
    public sealed class Variant
    {
        public string Name;
        /// <summary>What a case must have for it to matter: an op or a feature.</summary>
        public string Of = "create";
        public string[] Lacks = { };
        /// <summary>Variants of one group are never used together.</summary>
        public string Group = "";
        /// <summary>The value takes another path between the same ends in the same time.</summary>
        public bool OwnPath;
    }

    public enum Status { Scheduled, Delayed, Playing, Completed, Canceled, Disposed }

    /// <summary>Give the fields that the hello declares.</summary>
    public sealed class State
    {
        public Status? Status;
        public double? Time;
        public int? CompletedLoops;
        public bool? Active, Playing;
    }

    public static class Protocol
    {
        /// <summary>Answers requests until the input ends. Each case gets a new world.</summary>
        public static void Serve(TextReader input, TextWriter output, Hello hello, Func<Events, IWorld> createWorld)
        {
            for (string line; (line = input.ReadLine()) != null;)
            {
                line = line.TrimStart('\uFEFF');
                if (string.IsNullOrWhiteSpace(line)) continue;
                var request = JsonReader.Read(line);
                var reply = request.Text("type") switch
                {
                    "hello" => Greet(hello),
                    "case" => Answer(request, createWorld),
                    _ => null,
                };
                if (reply == null) continue;
                output.Write(JsonWriter.Write(reply) + "\n");
                output.Flush();
            }
        }

        static JsonObject Greet(Hello hello) => new JsonObject
        {
            ["type"] = "hello",
            ["protocol"] = 1,
            ["language"] = "C#",
            ["name"] = hello.Name,
            ["version"] = hello.Version,
            ["features"] = hello.Features,
            ["lacks"] = hello.Lacks,
            ["eases"] = hello.Eases,
            ["value_resolution"] = hello.ValueResolution,
            ["time_resolution"] = hello.TimeResolution,
            ["habits"] = hello.Habits,
            ["variants"] = Array.ConvertAll(hello.Variants, variant => new JsonObject
            {
                ["name"] = variant.Name,
                ["of"] = variant.Of,
                ["lacks"] = variant.Lacks,
                ["group"] = variant.Group,
                ["own_path"] = variant.OwnPath,
            }),
        };

        static JsonObject Answer(JsonObject request, Func<Events, IWorld> createWorld)
        {
            JsonObject Reply(string type, string field, object content) =>
                new JsonObject { ["type"] = type, ["id"] = request["id"], [field] = content };

            try
            {
                return Reply("trace", "steps", Trace(request, createWorld));
            }
            catch (Unsupported unsupported)
            {
                return Reply("unsupported", "reason", unsupported.Message);
            }
            catch (Exception error)
            {
                Console.Error.WriteLine(error);
                return Reply("error", "reason", $"{error.GetType().Name}: {error.Message}");
            }
        }

        static List<JsonObject> Trace(JsonObject request, Func<Events, IWorld> createWorld)
        {
            var events = new Events();
            events.Await(request.Objects("steps").Where(step => step.Text("op") != "tick").Select(Step.Read));
            using var world = events.World = createWorld(events);
            try
            {
                return request.List("steps", step => Entry(step, events));
            }
            finally
            {
                events.EndCase();
            }
        }

        static JsonObject Entry(JsonObject step, Events events)
        {
            string refusal = null;
            if (step.Text("op") == "tick") Tick(step, events);
            else refusal = events.Attempt(Step.Read(step));
            return new JsonObject { ["events"] = events.Take(), ["error"] = refusal, ["motions"] = States(events.World) };
        }

        static void Tick(JsonObject step, Events events)
        {
            var frames = step.Int("frames");
            var dispatcher = step.Has("dispatcher") ? step.Text("dispatcher") : null;
            for (var frame = 0; frame < frames; frame++)
            {
                if (frames > 1) events.Frame = frame;
                events.World.Frame(step.Double("dt"), step.Double("time_scale"), dispatcher);
            }
            events.Frame = null;
        }

        static JsonObject States(IWorld world)
        {
            var states = new JsonObject();
            foreach (var (motion, state) in world.States())
            {
                states[motion] = new JsonObject
                {
                    ["status"] = state.Status,
                    ["time"] = state.Time,
                    ["completed_loops"] = state.CompletedLoops,
                    ["active"] = state.Active,
                    ["playing"] = state.Playing,
                };
            }
            return states;
        }
    }
}

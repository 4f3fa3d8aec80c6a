using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEngine;

namespace MotionConformance
{
    /// <summary>Answers the suite's requests with LitMotion. Use it on Unity's main thread.</summary>
    public sealed class Adapter
    {
        const int Protocol = 1;

        static readonly string[] Features =
        {
            "*", "callbacks", "callbacks.throw", "dispatchers", "update_order", "curve", "kind.long", "kind.vector",
            "kind.quaternion", "kind.shake", "kind.text", "text.rich", "text.scramble",
        };

        readonly string version;
        readonly string runtime;
        bool areSchedulersSound;

        /// <param name="version">The installed version of LitMotion.</param>
        /// <param name="runtime">What runs it, such as "IL2CPP, Burst". Reports show both.</param>
        public Adapter(string version, string runtime)
        {
            this.version = version;
            this.runtime = runtime;
        }

        /// <summary>
        /// Answers one line of requests at each turn, and yields its number, so that the caller can show progress or
        /// let a frame pass. A line that is no request is a FormatException.
        /// </summary>
        public IEnumerable<int> AnswerLines(TextReader requests, TextWriter answers)
        {
            var number = 0;
            for (var line = requests.ReadLine(); line != null; line = requests.ReadLine())
            {
                number++;
                if (string.IsNullOrWhiteSpace(line)) continue;
                try
                {
                    answers.Write(Answer(line) + "\n");
                }
                catch (Exception error) when (error is FormatException || error is OverflowException)
                {
                    throw new FormatException($"Line {number} is not from `motion-conformance export`. {error.Message}");
                }
                answers.Flush();
                yield return number;
            }
        }

        /// <summary>The answer to one request. Nothing of a case is left in LitMotion when this returns.</summary>
        public string Answer(string line)
        {
            var request = JsonReader.Read(line);
            return JsonWriter.Write(request.Text("type") switch
            {
                "hello" => Hello(request.Int("protocol")),
                "case" => RunCase(request.Text("id"), request.Objects("steps")),
                var type => throw new FormatException($"There is no request '{type}'."),
            });
        }

        static string NeverRun =>
            $"{(Application.isPlaying ? "" : "MotionDispatcher, ")}player loop hooks, bindings to objects, awaiting";

        JsonObject Hello(int protocol)
        {
            if (protocol != Protocol)
                throw new FormatException($"It asks for protocol {protocol}, and this package speaks {Protocol}.");
            return new JsonObject
            {
                ["type"] = "hello",
                ["protocol"] = Protocol,
                ["name"] = "LitMotion",
                ["version"] = version,
                ["language"] = $"C# ({runtime}; never run: {NeverRun})",
                ["features"] = Features,
            };
        }

        JsonObject RunCase(string id, JsonObject[] steps)
        {
            try
            {
                // A fault in the schedulers shows in the cases about clocks, and leaves the others their verdicts.
                if (!areSchedulersSound && steps.Any(step => step.Flag("ignore_time_scale")))
                {
                    Schedulers.Check();
                    areSchedulersSound = true;
                }
                return new JsonObject { ["type"] = "trace", ["id"] = id, ["steps"] = TraceInEveryForm(steps) };
            }
            catch (NotSupportedException error)
            {
                return new JsonObject { ["type"] = "unsupported", ["id"] = id, ["reason"] = error.Message };
            }
            catch (Exception error)
            {
                return new JsonObject { ["type"] = "error", ["id"] = id, ["reason"] = Reason(error) };
            }
        }

        // The suite judges one trace, so every other way to make the same calls has to give that trace too.
        static List<JsonObject> TraceInEveryForm(JsonObject[] steps)
        {
            var plainCalls = new Calls(Form.Plain);
            var plain = CaseRun.Trace(steps, plainCalls);
            foreach (var calls in plainCalls.OtherForms.Select(form => new Calls(form)))
            {
                string fault;
                try
                {
                    fault = Difference.Between(CaseRun.Trace(steps, calls), plain) is string place ? $"steps{place}." : null;
                }
                catch (Exception error)
                {
                    fault = Reason(error);
                }
                if (fault != null) throw new LibraryFault($"LitMotion acts differently when {calls.Description}: {fault}");
            }
            return plain;
        }

        static string Reason(Exception error) => error is LibraryFault ? error.Message : $"{error.GetType().Name}: {error.Message}";
    }
}

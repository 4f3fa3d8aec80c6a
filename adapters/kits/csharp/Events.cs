// Reports what the library fires, and makes the steps that a case wants its callbacks to make. Keep this file as it is.

#nullable disable

using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.ExceptionServices;

namespace MotionConformance
{
    public enum RefusalReason { Gone, Finished, InSequence, Infinite, Running }

    /// <summary>The library refused a step. The case goes on.</summary>
    public sealed class Refusal : Exception
    {
        public Refusal(RefusalReason reason)
            : base(reason == RefusalReason.InSequence ? "in_sequence" : reason.ToString().ToLowerInvariant()) { }
    }

    /// <summary>The library cannot express this case.</summary>
    public sealed class Unsupported : Exception
    {
        public Unsupported(string reason) : base(reason) { }
    }

    /// <summary>What Events throws for a callback that is to throw. The library's handler passes it to Error.</summary>
    public sealed class CallbackError : Exception
    {
        internal CallbackError(string motion) : base($"a callback of '{motion}' threw") => Motion = motion;

        public string Motion { get; }
    }

    /// <summary>Call these from inside the library's callbacks: they may make further steps before they return.</summary>
    public sealed class Events
    {
        readonly Dictionary<(string Motion, string Event, int Nth), Reaction> reactions =
            new Dictionary<(string, string, int), Reaction>();
        readonly Dictionary<(string Motion, string Event), int> counts = new Dictionary<(string, string), int>();
        readonly HashSet<string> creating = new HashSet<string>();
        // The motions that a later step or a callback is yet to make.
        readonly HashSet<string> unmade = new HashSet<string>();
        List<object> fired = new List<object>();
        // What went wrong in the adapter during a callback. The library may have swallowed the exception.
        ExceptionDispatchInfo fault;

        internal IWorld World;
        internal int? Frame;

        public void Value(string motion, double value) => Fire(motion, "value", "value", value);
        public void Value(string motion, IEnumerable<float> components) => Fire(motion, "value", "value", components.ToArray());
        public void Value(string motion, IEnumerable<double> components) => Fire(motion, "value", "value", components.ToArray());
        public void Value(string motion, string text) => Fire(motion, "value", "value", text);
        public void Loop(string motion, int? loops = null) => Fire(motion, "loop", "loops", loops);
        public void Complete(string motion) => Fire(motion, "complete");
        public void Cancel(string motion) => Fire(motion, "cancel");
        public void Start(string motion) => Fire(motion, "start");
        public void Call(string motion) => Fire(motion, "call");
        public void Error(CallbackError error) => Fire(error.Motion, "error");

        void Fire(string motion, string name, string field = null, object content = null)
        {
            var entry = new JsonObject { ["motion"] = motion, ["event"] = name, ["frame"] = Frame };
            if (field != null) entry[field] = content;
            fired.Add(entry);
            // The write at creation sets off nothing, and is not counted.
            if (name == "value" && creating.Contains(motion)) return;
            counts.TryGetValue((motion, name), out var nth);
            counts[(motion, name)] = ++nth;
            if (reactions.TryGetValue((motion, name, nth), out var reaction)) React(motion, reaction);
        }

        void React(string motion, Reaction reaction)
        {
            try
            {
                foreach (var step in reaction.Steps)
                {
                    if (Attempt(step) is string reason) Fire(step.Motion, "refused", "error", reason);
                }
            }
            catch (Exception error) when (!(error is CallbackError))
            {
                fault ??= ExceptionDispatchInfo.Capture(error);
                throw;
            }
            if (reaction.Throws) throw new CallbackError(motion);
        }

        /// <summary>Makes a step. Returns the reason if the library refused it.</summary>
        internal string Attempt(Step step)
        {
            if (Makes(step))
            {
                foreach (var reaction in step.On) reactions[(step.Motion, reaction.Event, reaction.Nth)] = reaction;
                unmade.Remove(step.Motion);
                unmade.UnionWith(MadeByCallbacks(step));
            }
            if (unmade.Contains(step.Motion) || unmade.Overlaps(Children(step)))
            {
                // The library ran a callback too early, or never. That is the difference to report, not this step.
                if (Makes(step)) unmade.Add(step.Motion);
                return null;
            }
            var creates = step is CreateStep && creating.Add(step.Motion);
            try
            {
                World.Perform(step);
                return null;
            }
            catch (Refusal refusal)
            {
                return refusal.Message;
            }
            finally
            {
                if (creates) creating.Remove(step.Motion);
            }
        }

        internal void Await(IEnumerable<Step> steps) => unmade.UnionWith(steps.Where(Makes).Select(step => step.Motion));

        static bool Makes(Step step) => step is TimingStep || step.Op == Op.Call;

        static IEnumerable<string> Children(Step step) => step switch
        {
            SequenceStep sequence => sequence.Items.Where(item => item.Place != Place.Interval).Select(item => item.Motion),
            AddStep add => new[] { add.Item.Motion },
            RemoveStep remove => new[] { remove.Child },
            _ => Enumerable.Empty<string>(),
        };

        static IEnumerable<string> MadeByCallbacks(Step step) =>
            step.On.SelectMany(reaction => reaction.Steps).Where(Makes)
                .SelectMany(made => MadeByCallbacks(made).Append(made.Motion));

        /// <summary>The events since the last call.</summary>
        internal List<object> Take()
        {
            fault?.Throw();
            var taken = fired;
            fired = new List<object>();
            return taken;
        }

        /// <summary>What fires as the world is disposed sets nothing off.</summary>
        internal void EndCase() => reactions.Clear();
    }
}

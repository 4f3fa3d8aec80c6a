using System;
using System.Collections.Generic;
using System.Linq;
using LitMotion;
using UnityEngine;

namespace MotionConformance
{
    /// <summary>A motion or sequence of a case: its settings, its callbacks and its state.</summary>
    sealed class Motion
    {
        const float UnweightedTangent = 1f / 3f;

        public readonly string Name;
        public MotionHandle Handle;
        public bool InSequence;

        readonly CaseRun run;
        readonly JsonObject step;
        readonly IMotionScheduler scheduler;
        readonly JsonObject[] reactions;
        readonly Dictionary<string, int> firings = new Dictionary<string, int>();
        bool isBound;
        bool isDisposed;

        public Motion(CaseRun run, JsonObject step, IMotionScheduler scheduler)
        {
            this.run = run;
            this.step = step;
            this.scheduler = scheduler;
            Name = step.Text("motion");
            reactions = step.Has("on") ? step.Objects("on") : Array.Empty<JsonObject>();
        }

        /// <param name="toJson">Turns a value into the form that the step's "from" has.</param>
        public void Start<TValue, TOptions, TAdapter>(MotionBuilder<TValue, TOptions, TAdapter> builder, Func<TValue, object> toJson)
            where TValue : unmanaged
            where TOptions : unmanaged, IMotionOptions
            where TAdapter : unmanaged, IMotionAdapter<TValue, TOptions>
        {
            Configure(builder);
            Handle = builder.Bind(value =>
            {
                run.Report(Name, "value")["value"] = toJson(value);
                // The write at creation sets off nothing.
                if (isBound) React("value");
            });
            isBound = true;
        }

        /// <summary>Sets every option, also to its default, because builders are pooled.</summary>
        public void Configure<TValue, TOptions, TAdapter>(MotionBuilder<TValue, TOptions, TAdapter> builder)
            where TValue : unmanaged
            where TOptions : unmanaged, IMotionOptions
            where TAdapter : unmanaged, IMotionAdapter<TValue, TOptions>
        {
            if (step.Has("curve")) builder.WithEase(new AnimationCurve(step.Objects("curve").Select(Key).ToArray()));
            else builder.WithEase(step.Choice<Ease>("ease"));
            builder
                .WithDelay(step.Float("delay"), step.Choice<DelayType>("delay_type"), step.Flag("skip_values_during_delay"))
                .WithLoops(step.Int("loops"), step.Choice<LoopType>("loop_type"))
                .WithImmediateBind(step.Flag("immediate_bind"))
                .WithCancelOnError(step.Flag("cancel_on_error"))
                .WithScheduler(scheduler)
                .WithOnLoopComplete(loops =>
                {
                    run.Report(Name, "loop")["loops"] = loops;
                    React("loop");
                })
                .WithOnComplete(() => Fire("complete"))
                .WithOnCancel(() => Fire("cancel"));
        }

        public JsonObject State()
        {
            var state = new JsonObject { ["status"] = Status().ToString() };
            if (!isDisposed)
            {
                state["time"] = Handle.Time;
                state["completed_loops"] = Handle.CompletedLoops;
            }
            state["active"] = Handle.IsActive();
            state["playing"] = Handle.IsPlaying();
            return state;
        }

        MotionStatus Status()
        {
            if (isDisposed) return MotionStatus.Disposed;
            try
            {
                return MotionManager.GetDataRef(Handle, false).State.Status;
            }
            catch (InvalidOperationException)
            {
                // Before 2.0.2 there is no IsValid, and only this exception tells that a motion is gone.
                isDisposed = true;
                return MotionStatus.Disposed;
            }
        }

        void Fire(string name)
        {
            run.Report(Name, name);
            React(name);
        }

        void React(string name)
        {
            firings.TryGetValue(name, out var earlier);
            var nth = firings[name] = earlier + 1;
            foreach (var reaction in reactions)
            {
                if (reaction.Text("event") != name || reaction.Int("nth") != nth) continue;
                foreach (var inner in reaction.Objects("steps")) run.MakeInCallback(inner);
                if (reaction.Flag("throws")) throw new ReactionException(Name);
            }
        }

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

    /// <summary>What a callback throws when its reaction says so.</summary>
    sealed class ReactionException : Exception
    {
        public readonly string Motion;

        public ReactionException(string motion) : base($"A callback of '{motion}' threw, as the case asks.") => Motion = motion;
    }
}

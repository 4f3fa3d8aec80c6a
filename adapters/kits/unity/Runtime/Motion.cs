using System;
using System.Collections.Generic;
using LitMotion;
using LitMotion.Adapters;
using UnityEngine;

namespace MotionConformance
{
    /// <summary>A motion or sequence of a case: its settings, its callbacks and its state.</summary>
    sealed class Motion
    {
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

        public Calls Calls => run.Calls;

        /// <param name="create">Calls LMotion.Create or its like.</param>
        /// <param name="setOptions">The method of Options for this kind.</param>
        /// <param name="toJson">Turns a value into the form that the step's "from" has.</param>
        public void Start<TValue, TOptions, TAdapter>(
            Func<MotionBuilder<TValue, TOptions, TAdapter>> create,
            Action<MotionBuilder<TValue, TOptions, TAdapter>, JsonObject, Calls> setOptions,
            Func<TValue, object> toJson)
            where TValue : unmanaged
            where TOptions : unmanaged, IMotionOptions
            where TAdapter : unmanaged, IMotionAdapter<TValue, TOptions>
        {
            PreparePool(create, setOptions);
            var builder = create();
            setOptions(builder, step, Calls);
            Configure(builder);
            if (Calls.Use(Form.Settings))
            {
                var settings = builder.ToMotionSettings();
                builder.Dispose();
                builder = LMotion.Create<TValue, TOptions, TAdapter>(settings);
            }
            Listen(builder);
            Handle = Bind(builder, value =>
            {
                run.Report(Name, "value")["value"] = toJson(value);
                // The write at creation sets off nothing.
                if (isBound) React("value");
            });
            isBound = true;
        }

        public void Start(MotionSequenceBuilder sequence)
        {
            PreparePool<double, NoOptions, DoubleMotionAdapter>(() => LMotion.Create(0.0, 1.0, 1f), Options.None);
            Handle = sequence.Run(builder =>
            {
                Configure(builder);
                Listen(builder);
            });
        }

        public void Complete() => End(DisposeBehavior.Complete, () => Handle.Complete(), () => Handle.TryComplete(), group => group.Complete());

        public void Cancel() => End(DisposeBehavior.Cancel, () => Handle.Cancel(), () => Handle.TryCancel(), group => group.Cancel());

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

        void PreparePool<TValue, TOptions, TAdapter>(
            Func<MotionBuilder<TValue, TOptions, TAdapter>> create,
            Action<MotionBuilder<TValue, TOptions, TAdapter>, JsonObject, Calls> setOptions)
            where TValue : unmanaged
            where TOptions : unmanaged, IMotionOptions
            where TAdapter : unmanaged, IMotionAdapter<TValue, TOptions>
        {
            run.Isolation.Empty(typeof(MotionBuilderBuffer<TValue, TOptions>), "PoolRoot");
            if (!Calls.Use(Form.UsedBuilder)) return;

            void Inherited() => throw new LibraryFault($"'{Name}' has a callback of the motion before it.");
            var used = create();
            setOptions(used, Options.Unusual, Calls);
            Options.Timing(used, Options.Unusual, Calls);
            used.WithScheduler(new ManualMotionDispatcher().Scheduler)
                .WithOnLoopComplete(_ => Inherited()).WithOnComplete(Inherited).WithOnCancel(Inherited);
            used.buffer.TimeKind = MotionTimeKind.UnscaledTime;
            used.Dispose();
        }

        void Configure<TValue, TOptions, TAdapter>(MotionBuilder<TValue, TOptions, TAdapter> builder)
            where TValue : unmanaged
            where TOptions : unmanaged, IMotionOptions
            where TAdapter : unmanaged, IMotionAdapter<TValue, TOptions>
        {
            Options.Timing(builder, step, Calls);
            // In Edit mode, LitMotion ignores the default scheduler.
            if (Calls.LeaveOutDefaults && Application.isPlaying) MotionScheduler.DefaultScheduler = scheduler;
            else builder.WithScheduler(scheduler);
        }

        void Listen<TValue, TOptions, TAdapter>(MotionBuilder<TValue, TOptions, TAdapter> builder)
            where TValue : unmanaged
            where TOptions : unmanaged, IMotionOptions
            where TAdapter : unmanaged, IMotionAdapter<TValue, TOptions>
        {
            builder
                .WithOnLoopComplete(loops =>
                {
                    run.Report(Name, "loop")["loops"] = loops;
                    React("loop");
                })
                .WithOnComplete(() => Fire("complete"))
                .WithOnCancel(() => Fire("cancel"));
        }

        // The states are of one type, because LitMotion casts them unchecked, and a mix-up of types could crash Unity.
        MotionHandle Bind<TValue, TOptions, TAdapter>(MotionBuilder<TValue, TOptions, TAdapter> builder, Action<TValue> write)
            where TValue : unmanaged
            where TOptions : unmanaged, IMotionOptions
            where TAdapter : unmanaged, IMotionAdapter<TValue, TOptions>
        {
            void Write(TValue value, string states, string given)
            {
                if (states != given) throw new LibraryFault($"The callback of '{Name}' got the states ({states}), not ({given}).");
                write(value);
            }

            if (Calls.Use(Form.OneState)) return builder.Bind("a", (value, a) => Write(value, a, "a"));
            if (Calls.Use(Form.TwoStates)) return builder.Bind("a", "b", (value, a, b) => Write(value, $"{a}, {b}", "a, b"));
            if (Calls.Use(Form.ThreeStates)) return builder.Bind("a", "b", "c", (value, a, b, c) => Write(value, $"{a}, {b}, {c}", "a, b, c"));
            if (Calls.Use(Form.StructState)) return builder.Bind(7, (value, number) => Write(value, $"{number}", "7"));
            return builder.Bind(write);
        }

        void End(DisposeBehavior how, Action end, Func<bool> tryEnd, Action<CompositeMotionHandle> endGroup)
        {
            // These two do not tell whether LitMotion refused, so they are only used where it may not.
            var mayEnd = Handle.IsPlaying() && !InSequence && (how == DisposeBehavior.Cancel || step.Int("loops") >= 0);
            if (mayEnd && Calls.Use(Form.Disposable)) Handle.ToDisposable(how).Dispose();
            else if (mayEnd && Calls.Use(Form.Composite))
            {
                var group = new CompositeMotionHandle();
                Handle.AddTo(group);
                endGroup(group);
            }
            else if (!Calls.Use(Form.Try)) end();
            else if (!tryEnd())
            {
                // Only the form that throws gives the reason.
                end();
                throw new LibraryFault($"Try{how} returned false for '{Name}', which {how} then took.");
            }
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
    }

    /// <summary>Something that LitMotion did wrong and that a trace has no place for. It makes the case an error.</summary>
    sealed class LibraryFault : Exception
    {
        public LibraryFault(string message) : base(message)
        {
        }
    }

    /// <summary>What a callback throws when its reaction says so.</summary>
    sealed class ReactionException : Exception
    {
        public readonly string Motion;

        public ReactionException(string motion) : base($"A callback of '{motion}' threw, as the case asks.") => Motion = motion;
    }
}

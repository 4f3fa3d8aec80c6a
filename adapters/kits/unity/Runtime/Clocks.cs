using System;
using System.Collections.Generic;
using LitMotion;

namespace MotionConformance
{
    /// <summary>
    /// The clocks of one case. Unity's cannot be set and cap a frame's length, so the default dispatcher is made here
    /// from LitMotion's own storages and update runners. A named one is a ManualMotionDispatcher.
    /// </summary>
    sealed class Clocks
    {
        readonly Dictionary<string, ManualMotionDispatcher> dispatchers = new Dictionary<string, ManualMotionDispatcher>();
        readonly List<IUpdateRunner> runners = new List<IUpdateRunner>();
        double scaledTime;
        double unscaledTime;

        public IMotionScheduler SchedulerFor(JsonObject step) => new Scheduler(
            this,
            step.Has("dispatcher") ? Dispatcher(step) : null,
            step.Flag("ignore_time_scale"));

        /// <summary>What runs one frame of a tick step.</summary>
        public Action FrameOf(JsonObject tick)
        {
            var dt = tick.Double("dt");
            if (tick.Has("dispatcher"))
            {
                var dispatcher = Dispatcher(tick);
                return () => dispatcher.Update(dt);
            }
            var scaledDt = dt * tick.Double("time_scale");
            return () =>
            {
                scaledTime += scaledDt;
                unscaledTime += dt;
                // As in MotionDispatcher, a runner that a callback adds has its first turn in the next frame.
                foreach (var runner in runners.ToArray()) runner.Update(scaledTime, unscaledTime, unscaledTime);
            };
        }

        ManualMotionDispatcher Dispatcher(JsonObject step)
        {
            var name = step.Text("dispatcher");
            if (!dispatchers.ContainsKey(name)) dispatchers[name] = new ManualMotionDispatcher();
            return dispatchers[name];
        }

        MotionStorage<TValue, TOptions, TAdapter> Storage<TValue, TOptions, TAdapter>()
            where TValue : unmanaged
            where TOptions : unmanaged, IMotionOptions
            where TAdapter : unmanaged, IMotionAdapter<TValue, TOptions>
        {
            foreach (var runner in runners)
            {
                if (runner.Storage is MotionStorage<TValue, TOptions, TAdapter> existing) return existing;
            }
            var storage = new MotionStorage<TValue, TOptions, TAdapter>(MotionManager.MotionTypeCount);
            MotionManager.Register(storage);
            runners.Add(new UpdateRunner<TValue, TOptions, TAdapter>(storage, scaledTime, unscaledTime, unscaledTime));
            return storage;
        }

        sealed class Scheduler : IMotionScheduler
        {
            readonly Clocks clocks;
            readonly ManualMotionDispatcher named;
            readonly bool ignoresTimeScale;

            public Scheduler(Clocks clocks, ManualMotionDispatcher named, bool ignoresTimeScale)
            {
                this.clocks = clocks;
                this.named = named;
                this.ignoresTimeScale = ignoresTimeScale;
            }

            public MotionHandle Schedule<TValue, TOptions, TAdapter>(ref MotionBuilder<TValue, TOptions, TAdapter> builder)
                where TValue : unmanaged
                where TOptions : unmanaged, IMotionOptions
                where TAdapter : unmanaged, IMotionAdapter<TValue, TOptions>
            {
                // As in a game, a motion on the default scheduler keeps the time kind that its builder came with.
                if (ignoresTimeScale) builder.buffer.TimeKind = MotionTimeKind.UnscaledTime;
                var handle = named != null
                    ? named.Scheduler.Schedule(ref builder)
                    : clocks.Storage<TValue, TOptions, TAdapter>().Create(ref builder);
                // LitMotion pools a builder without clearing this, so a later motion with no WithDelay would inherit it.
                builder.buffer.DelayType = DelayType.FirstLoop;
                return handle;
            }
        }
    }
}

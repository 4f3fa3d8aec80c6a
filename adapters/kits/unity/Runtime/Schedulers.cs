using System;
using System.Linq;
using System.Reflection;
using LitMotion;
using LitMotion.Adapters;
using LitMotion.Collections;
using UnityEngine;

namespace MotionConformance
{
    /// <summary>
    /// Checks the code that joins LitMotion to Unity's clocks. No case can go through it, since those clocks cannot be
    /// set. They can be read, which is enough to see that each scheduler gets the right one.
    /// </summary>
    static class Schedulers
    {
        static readonly (string Suffix, MotionTimeKind Kind)[] Variants =
        {
            ("", MotionTimeKind.Time), ("IgnoreTimeScale", MotionTimeKind.UnscaledTime), ("Realtime", MotionTimeKind.Realtime),
        };

        // Each is named, since code stripping would remove one that is only found by reflection.
        static (PlayerLoopTiming Timing, IMotionScheduler[] Variants)[] All => new[]
        {
            (PlayerLoopTiming.Initialization, new[] { MotionScheduler.Initialization, MotionScheduler.InitializationIgnoreTimeScale, MotionScheduler.InitializationRealtime }),
            (PlayerLoopTiming.EarlyUpdate, new[] { MotionScheduler.EarlyUpdate, MotionScheduler.EarlyUpdateIgnoreTimeScale, MotionScheduler.EarlyUpdateRealtime }),
            (PlayerLoopTiming.FixedUpdate, new[] { MotionScheduler.FixedUpdate }),
            (PlayerLoopTiming.PreUpdate, new[] { MotionScheduler.PreUpdate, MotionScheduler.PreUpdateIgnoreTimeScale, MotionScheduler.PreUpdateRealtime }),
            (PlayerLoopTiming.Update, new[] { MotionScheduler.Update, MotionScheduler.UpdateIgnoreTimeScale, MotionScheduler.UpdateRealtime }),
            (PlayerLoopTiming.PreLateUpdate, new[] { MotionScheduler.PreLateUpdate, MotionScheduler.PreLateUpdateIgnoreTimeScale, MotionScheduler.PreLateUpdateRealtime }),
            (PlayerLoopTiming.PostLateUpdate, new[] { MotionScheduler.PostLateUpdate, MotionScheduler.PostLateUpdateIgnoreTimeScale, MotionScheduler.PostLateUpdateRealtime }),
            (PlayerLoopTiming.TimeUpdate, new[] { MotionScheduler.TimeUpdate, MotionScheduler.TimeUpdateIgnoreTimeScale, MotionScheduler.TimeUpdateRealtime }),
        };

        /// <summary>Throws at the first fault. It uses the game's own storages, so call it outside a case.</summary>
        public static void Check()
        {
            foreach (var (timing, schedulers) in All)
            {
                for (var i = 0; i < schedulers.Length; i++)
                    CheckScheduler(schedulers[i], $"MotionScheduler.{timing}{Variants[i].Suffix}", timing, Variants[i].Kind);
                // In Edit mode, LitMotion has another dispatcher, and MotionDispatcher.Update does nothing.
                if (Application.isPlaying) CheckUpdate(timing);
            }
        }

        static void CheckScheduler(IMotionScheduler scheduler, string name, PlayerLoopTiming timing, MotionTimeKind expected)
        {
            var probe = LMotion.Create(0f, 1f, 1f).WithScheduler(scheduler).RunWithoutBinding();
            var kind = MotionManager.GetDataRef(probe, false).Parameters.TimeKind;
            probe.Cancel();
            if (kind != expected) throw new LibraryFault($"{name} gives a motion the time kind {kind}, not {expected}.");
            if (!Application.isPlaying) return;

            var runners = ((FastListCore<IUpdateRunner>)Runners(timing).GetValue(null)).AsArray() ?? Array.Empty<IUpdateRunner>();
            if (!runners.Any(runner => runner?.Storage is MotionStorage<float, NoOptions, FloatMotionAdapter> storage && storage.Id == probe.StorageId))
                throw new LibraryFault($"{name} does not put a motion among those that run at {timing}.");
        }

        // A listener stands in for the game's runners, so that none of its motions gets an extra frame.
        static void CheckUpdate(PlayerLoopTiming timing)
        {
            var listener = new Listener();
            var alone = new FastListCore<IUpdateRunner>();
            alone.Add(listener);
            var runners = Runners(timing);
            var saved = runners.GetValue(null);
            runners.SetValue(null, alone);
            var before = UnityClocks(timing);
            try
            {
                MotionDispatcher.Update(timing);
            }
            finally
            {
                runners.SetValue(null, saved);
            }
            var after = UnityClocks(timing);

            var name = $"MotionDispatcher.Update({timing})";
            if (listener.Updates != 1) throw new LibraryFault($"{name} updates its motions {listener.Updates} times, not once.");
            for (var i = 0; i < Variants.Length; i++)
            {
                if (!(before[i] <= listener.Clocks[i] && listener.Clocks[i] <= after[i]))
                    throw new LibraryFault($"{name} gives the wrong clock to motions of the time kind {Variants[i].Kind}.");
            }
        }

        static double[] UnityClocks(PlayerLoopTiming timing) => timing == PlayerLoopTiming.FixedUpdate
            ? new[] { Time.fixedTimeAsDouble, Time.fixedUnscaledTimeAsDouble, Time.realtimeSinceStartupAsDouble }
            : new[] { Time.timeAsDouble, Time.unscaledTimeAsDouble, Time.realtimeSinceStartupAsDouble };

        static FieldInfo Runners(PlayerLoopTiming timing)
        {
            var name = timing.ToString();
            return Isolation.Field(typeof(MotionDispatcher), $"{char.ToLowerInvariant(name[0])}{name.Substring(1)}Runners");
        }

        sealed class Listener : IUpdateRunner
        {
            public int Updates;
            public double[] Clocks;

            public IMotionStorage Storage => null;

            public void Update(double time, double unscaledTime, double realtime)
            {
                Updates++;
                Clocks = new[] { time, unscaledTime, realtime };
            }

            public void Reset()
            {
            }
        }
    }
}

// V, O and A are the types of a motion's value, options and adapter.
using System;
using LitMotion.Adapters;
using Unity.Collections;
using UnityEngine;

namespace LitMotion
{
    public enum Ease { }
    public enum LoopType { Restart }
    public enum RoundingMode { ToEven }
    public enum DelayType { FirstLoop }
    public enum ScrambleMode { None, Custom }
    public enum MotionTimeKind { Time, UnscaledTime, Realtime }
    public enum DisposeBehavior { Cancel, Complete }

    public interface IMotionOptions { }
    public interface IMotionAdapter<V, O> where V : unmanaged where O : unmanaged, IMotionOptions { }
    public struct NoOptions : IMotionOptions { }
    public struct StringOptions : IMotionOptions { }
    public struct IntegerOptions : IMotionOptions { public RoundingMode RoundingMode; }
    public struct PunchOptions : IMotionOptions { public int Frequency; public float DampingRatio; }
    public struct ShakeOptions : IMotionOptions { public int Frequency; public float DampingRatio; public uint RandomSeed; }

    public static class LMotion
    {
        public static extern MotionBuilder<float, NoOptions, FloatMotionAdapter> Create(float from, float to, float duration);
        public static extern MotionBuilder<double, NoOptions, DoubleMotionAdapter> Create(double from, double to, float duration);
        public static extern MotionBuilder<int, IntegerOptions, IntMotionAdapter> Create(int from, int to, float duration);
        public static extern MotionBuilder<long, IntegerOptions, LongMotionAdapter> Create(long from, long to, float duration);
        public static extern MotionBuilder<Vector2, NoOptions, Vector2MotionAdapter> Create(Vector2 from, Vector2 to, float duration);
        public static extern MotionBuilder<Vector3, NoOptions, Vector3MotionAdapter> Create(Vector3 from, Vector3 to, float duration);
        public static extern MotionBuilder<Vector4, NoOptions, Vector4MotionAdapter> Create(Vector4 from, Vector4 to, float duration);
        public static extern MotionBuilder<Color, NoOptions, ColorMotionAdapter> Create(Color from, Color to, float duration);
        public static extern MotionBuilder<Rect, NoOptions, RectMotionAdapter> Create(Rect from, Rect to, float duration);
        public static extern MotionBuilder<Quaternion, NoOptions, QuaternionMotionAdapter> Create(Quaternion from, Quaternion to, float duration);
        public static extern MotionBuilder<V, O, A> Create<V, O, A>(MotionSettings<V, O> settings)
            where V : unmanaged where O : unmanaged, IMotionOptions where A : unmanaged, IMotionAdapter<V, O>;

        public static class Punch
        {
            public static extern MotionBuilder<float, PunchOptions, FloatPunchMotionAdapter> Create(float from, float to, float duration);
            public static extern MotionBuilder<Vector2, PunchOptions, Vector2PunchMotionAdapter> Create(Vector2 from, Vector2 to, float duration);
            public static extern MotionBuilder<Vector3, PunchOptions, Vector3PunchMotionAdapter> Create(Vector3 from, Vector3 to, float duration);
        }

        public static class Shake
        {
            public static extern MotionBuilder<float, ShakeOptions, FloatShakeMotionAdapter> Create(float from, float to, float duration);
            public static extern MotionBuilder<Vector2, ShakeOptions, Vector2ShakeMotionAdapter> Create(Vector2 from, Vector2 to, float duration);
            public static extern MotionBuilder<Vector3, ShakeOptions, Vector3ShakeMotionAdapter> Create(Vector3 from, Vector3 to, float duration);
        }

        public static class String
        {
            public static extern MotionBuilder<FixedString32Bytes, StringOptions, FixedString32BytesMotionAdapter> Create32Bytes(
                in FixedString32Bytes from, in FixedString32Bytes to, float duration);
            public static extern MotionBuilder<FixedString64Bytes, StringOptions, FixedString64BytesMotionAdapter> Create64Bytes(
                in FixedString64Bytes from, in FixedString64Bytes to, float duration);
            public static extern MotionBuilder<FixedString128Bytes, StringOptions, FixedString128BytesMotionAdapter> Create128Bytes(
                in FixedString128Bytes from, in FixedString128Bytes to, float duration);
            public static extern MotionBuilder<FixedString512Bytes, StringOptions, FixedString512BytesMotionAdapter> Create512Bytes(
                in FixedString512Bytes from, in FixedString512Bytes to, float duration);
            public static extern MotionBuilder<FixedString4096Bytes, StringOptions, FixedString4096BytesMotionAdapter> Create4096Bytes(
                in FixedString4096Bytes from, in FixedString4096Bytes to, float duration);
        }
    }

    public class MotionSettings<V, O> { }

    public struct MotionBuilder<V, O, A> where V : unmanaged where O : unmanaged, IMotionOptions where A : unmanaged, IMotionAdapter<V, O>
    {
        internal MotionBuilderBuffer<V, O> buffer;
        public extern MotionBuilder<V, O, A> WithEase(Ease ease);
        public extern MotionBuilder<V, O, A> WithEase(AnimationCurve curve);
        public extern MotionBuilder<V, O, A> WithDelay(float delay, DelayType delayType = DelayType.FirstLoop, bool skipValuesDuringDelay = true);
        public extern MotionBuilder<V, O, A> WithLoops(int loops, LoopType type = LoopType.Restart);
        public extern MotionBuilder<V, O, A> WithOptions(O options);
        public extern MotionBuilder<V, O, A> WithImmediateBind(bool immediate);
        public extern MotionBuilder<V, O, A> WithCancelOnError(bool cancel = true);
        public extern MotionBuilder<V, O, A> WithScheduler(IMotionScheduler scheduler);
        public extern MotionBuilder<V, O, A> WithOnLoopComplete(Action<int> callback);
        public extern MotionBuilder<V, O, A> WithOnComplete(Action callback);
        public extern MotionBuilder<V, O, A> WithOnCancel(Action callback);
        public extern MotionHandle Bind(Action<V> action);
        public extern MotionHandle Bind<S>(S state, Action<V, S> action) where S : class;
        public extern MotionHandle Bind<S, T>(S state0, T state1, Action<V, S, T> action) where S : class where T : class;
        public extern MotionHandle Bind<S, T, U>(S state0, T state1, U state2, Action<V, S, T, U> action) where S : class where T : class where U : class;
        public extern MotionHandle RunWithoutBinding();
        public extern MotionSettings<V, O> ToMotionSettings();
        public extern void Dispose();
    }

    public static class MotionBuilderExtensions
    {
        public static extern MotionHandle Bind<V, O, A, S>(this MotionBuilder<V, O, A> builder, S state, Action<V, S> action)
            where V : unmanaged where O : unmanaged, IMotionOptions where A : unmanaged, IMotionAdapter<V, O> where S : struct;
        public static extern MotionBuilder<V, IntegerOptions, A> WithRoundingMode<V, A>(this MotionBuilder<V, IntegerOptions, A> builder, RoundingMode mode)
            where V : unmanaged where A : unmanaged, IMotionAdapter<V, IntegerOptions>;
        public static extern MotionBuilder<V, PunchOptions, A> WithFrequency<V, A>(this MotionBuilder<V, PunchOptions, A> builder, int frequency)
            where V : unmanaged where A : unmanaged, IMotionAdapter<V, PunchOptions>;
        public static extern MotionBuilder<V, PunchOptions, A> WithDampingRatio<V, A>(this MotionBuilder<V, PunchOptions, A> builder, float ratio)
            where V : unmanaged where A : unmanaged, IMotionAdapter<V, PunchOptions>;
        public static extern MotionBuilder<V, ShakeOptions, A> WithFrequency<V, A>(this MotionBuilder<V, ShakeOptions, A> builder, int frequency)
            where V : unmanaged where A : unmanaged, IMotionAdapter<V, ShakeOptions>;
        public static extern MotionBuilder<V, ShakeOptions, A> WithDampingRatio<V, A>(this MotionBuilder<V, ShakeOptions, A> builder, float ratio)
            where V : unmanaged where A : unmanaged, IMotionAdapter<V, ShakeOptions>;
        public static extern MotionBuilder<V, ShakeOptions, A> WithRandomSeed<V, A>(this MotionBuilder<V, ShakeOptions, A> builder, uint seed)
            where V : unmanaged where A : unmanaged, IMotionAdapter<V, ShakeOptions>;
        public static extern MotionBuilder<V, StringOptions, A> WithRichText<V, A>(this MotionBuilder<V, StringOptions, A> builder, bool rich = true)
            where V : unmanaged where A : unmanaged, IMotionAdapter<V, StringOptions>;
        public static extern MotionBuilder<V, StringOptions, A> WithRandomSeed<V, A>(this MotionBuilder<V, StringOptions, A> builder, uint seed)
            where V : unmanaged where A : unmanaged, IMotionAdapter<V, StringOptions>;
        public static extern MotionBuilder<V, StringOptions, A> WithScrambleChars<V, A>(this MotionBuilder<V, StringOptions, A> builder, ScrambleMode mode)
            where V : unmanaged where A : unmanaged, IMotionAdapter<V, StringOptions>;
        public static extern MotionBuilder<V, StringOptions, A> WithScrambleChars<V, A>(this MotionBuilder<V, StringOptions, A> builder, FixedString64Bytes alphabet)
            where V : unmanaged where A : unmanaged, IMotionAdapter<V, StringOptions>;
    }

    public struct MotionHandle
    {
        public int StorageId;
        public extern double Time { get; set; }
        public extern float PlaybackSpeed { get; set; }
        public extern int CompletedLoops { get; }
    }

    public static class MotionHandleExtensions
    {
        public static extern bool IsActive(this MotionHandle handle);
        public static extern bool IsPlaying(this MotionHandle handle);
        public static extern MotionHandle Preserve(this MotionHandle handle);
        public static extern void Complete(this MotionHandle handle);
        public static extern void Cancel(this MotionHandle handle);
        public static extern bool TryComplete(this MotionHandle handle);
        public static extern bool TryCancel(this MotionHandle handle);
        public static extern IDisposable ToDisposable(this MotionHandle handle, DisposeBehavior behavior);
        public static extern MotionHandle AddTo(this MotionHandle handle, CompositeMotionHandle group);
    }

    public sealed class CompositeMotionHandle
    {
        public extern void Complete();
        public extern void Cancel();
    }

    public static class LSequence { public static extern MotionSequenceBuilder Create(); }

    public struct MotionSequenceBuilder
    {
        public extern MotionSequenceBuilder Append(MotionHandle handle);
        public extern MotionSequenceBuilder AppendInterval(float interval);
        public extern MotionSequenceBuilder Insert(float position, MotionHandle handle);
        public extern MotionSequenceBuilder Join(MotionHandle handle);
        public extern MotionHandle Run(Action<MotionBuilder<double, NoOptions, DoubleMotionAdapter>> configuration);
        public extern void Dispose();
    }

    public interface IMotionScheduler
    {
        MotionHandle Schedule<V, O, A>(ref MotionBuilder<V, O, A> builder)
            where V : unmanaged where O : unmanaged, IMotionOptions where A : unmanaged, IMotionAdapter<V, O>;
    }

    public static class MotionScheduler
    {
        public static extern IMotionScheduler DefaultScheduler { get; set; }
        public static readonly IMotionScheduler Initialization, InitializationIgnoreTimeScale, InitializationRealtime;
        public static readonly IMotionScheduler EarlyUpdate, EarlyUpdateIgnoreTimeScale, EarlyUpdateRealtime;
        public static readonly IMotionScheduler FixedUpdate;
        public static readonly IMotionScheduler PreUpdate, PreUpdateIgnoreTimeScale, PreUpdateRealtime;
        public static readonly IMotionScheduler Update, UpdateIgnoreTimeScale, UpdateRealtime;
        public static readonly IMotionScheduler PreLateUpdate, PreLateUpdateIgnoreTimeScale, PreLateUpdateRealtime;
        public static readonly IMotionScheduler PostLateUpdate, PostLateUpdateIgnoreTimeScale, PostLateUpdateRealtime;
        public static readonly IMotionScheduler TimeUpdate, TimeUpdateIgnoreTimeScale, TimeUpdateRealtime;
    }

    public sealed class ManualMotionDispatcher
    {
        public extern IMotionScheduler Scheduler { get; }
        public extern void Update(double deltaTime);
    }

    public static class MotionDispatcher
    {
        public static extern Action<Exception> GetUnhandledExceptionHandler();
        public static extern void RegisterUnhandledExceptionHandler(Action<Exception> handler);
        internal static extern void Update(PlayerLoopTiming timing);
    }

    public static class MotionDebugger { public static bool Enabled; }

    enum MotionStatus { Disposed }
    enum PlayerLoopTiming { Initialization, EarlyUpdate, FixedUpdate, PreUpdate, Update, PreLateUpdate, PostLateUpdate, TimeUpdate }
    sealed class MotionSequenceSource { }
    sealed class MotionSequenceBuilderSource { }
    static class RewindableAllocatorFactory { }
    sealed class MotionBuilderBuffer<V, O> { public MotionTimeKind TimeKind; public DelayType DelayType; }
    interface IMotionStorage { }

    struct MotionData
    {
        public struct MotionState { public MotionStatus Status; }
        public struct MotionParameters { public MotionTimeKind TimeKind; }
        public MotionState State;
        public MotionParameters Parameters;
    }

    interface IUpdateRunner
    {
        IMotionStorage Storage { get; }
        void Update(double time, double unscaledTime, double realtime);
        void Reset();
    }

    sealed class MotionStorage<V, O, A> : IMotionStorage
        where V : unmanaged where O : unmanaged, IMotionOptions where A : unmanaged, IMotionAdapter<V, O>
    {
        public extern MotionStorage(int id);
        public extern int Id { get; }
        public extern MotionHandle Create(ref MotionBuilder<V, O, A> builder);
    }

    sealed class UpdateRunner<V, O, A> : IUpdateRunner
        where V : unmanaged where O : unmanaged, IMotionOptions where A : unmanaged, IMotionAdapter<V, O>
    {
        public extern UpdateRunner(MotionStorage<V, O, A> storage, double time, double unscaledTime, double realtime);
        public extern IMotionStorage Storage { get; }
        public extern void Update(double time, double unscaledTime, double realtime);
        public extern void Reset();
    }

    static class MotionManager
    {
        public static extern int MotionTypeCount { get; }
        public static extern ref MotionData GetDataRef(MotionHandle handle, bool checkIsInSequence);
        public static extern void Register<V, O, A>(MotionStorage<V, O, A> storage)
            where V : unmanaged where O : unmanaged, IMotionOptions where A : unmanaged, IMotionAdapter<V, O>;
    }
}

namespace LitMotion.Collections
{
    public struct FastListCore<T>
    {
        public extern void Add(T element);
        public extern T[] AsArray();
    }
}

namespace LitMotion.Adapters
{
    public struct FloatMotionAdapter : IMotionAdapter<float, NoOptions> { }
    public struct DoubleMotionAdapter : IMotionAdapter<double, NoOptions> { }
    public struct IntMotionAdapter : IMotionAdapter<int, IntegerOptions> { }
    public struct LongMotionAdapter : IMotionAdapter<long, IntegerOptions> { }
    public struct Vector2MotionAdapter : IMotionAdapter<Vector2, NoOptions> { }
    public struct Vector3MotionAdapter : IMotionAdapter<Vector3, NoOptions> { }
    public struct Vector4MotionAdapter : IMotionAdapter<Vector4, NoOptions> { }
    public struct ColorMotionAdapter : IMotionAdapter<Color, NoOptions> { }
    public struct RectMotionAdapter : IMotionAdapter<Rect, NoOptions> { }
    public struct QuaternionMotionAdapter : IMotionAdapter<Quaternion, NoOptions> { }
    public struct FloatPunchMotionAdapter : IMotionAdapter<float, PunchOptions> { }
    public struct Vector2PunchMotionAdapter : IMotionAdapter<Vector2, PunchOptions> { }
    public struct Vector3PunchMotionAdapter : IMotionAdapter<Vector3, PunchOptions> { }
    public struct FloatShakeMotionAdapter : IMotionAdapter<float, ShakeOptions> { }
    public struct Vector2ShakeMotionAdapter : IMotionAdapter<Vector2, ShakeOptions> { }
    public struct Vector3ShakeMotionAdapter : IMotionAdapter<Vector3, ShakeOptions> { }
    public struct FixedString32BytesMotionAdapter : IMotionAdapter<FixedString32Bytes, StringOptions> { }
    public struct FixedString64BytesMotionAdapter : IMotionAdapter<FixedString64Bytes, StringOptions> { }
    public struct FixedString128BytesMotionAdapter : IMotionAdapter<FixedString128Bytes, StringOptions> { }
    public struct FixedString512BytesMotionAdapter : IMotionAdapter<FixedString512Bytes, StringOptions> { }
    public struct FixedString4096BytesMotionAdapter : IMotionAdapter<FixedString4096Bytes, StringOptions> { }
}

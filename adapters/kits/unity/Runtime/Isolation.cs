using System;
using System.Collections.Generic;
using System.Reflection;
using LitMotion;
using LitMotion.Collections;
using Unity.Collections;

namespace MotionConformance
{
    /// <summary>
    /// Sets LitMotion's static state aside for one case, and puts it back. So a case meets nothing that the game or an
    /// earlier case left, and leaves nothing behind, even if it corrupts a pool.
    /// </summary>
    sealed class Isolation : IDisposable
    {
        const BindingFlags PrivateStatic = BindingFlags.NonPublic | BindingFlags.Static;

        // A sequence that ends twice enters its pool twice, and two later sequences would then share their children.
        readonly FieldInfo sequencePool = Field(typeof(MotionSequenceSource), "pool");

        // LitMotion never lets go of a storage or of its native memory, and each case makes new ones.
        readonly FieldInfo storages = Field(typeof(MotionManager), "list");
        readonly FieldInfo storageCount = Field(typeof(MotionManager), "<MotionTypeCount>k__BackingField");
        readonly Stack<AllocatorHelper<RewindableAllocator>> allocators =
            (Stack<AllocatorHelper<RewindableAllocator>>)Field(typeof(RewindableAllocatorFactory), "allocators").GetValue(null);

        readonly Dictionary<FieldInfo, object> savedFields = new Dictionary<FieldInfo, object>();
        readonly int savedAllocatorCount;
        readonly Action<Exception> savedHandler = MotionDispatcher.GetUnhandledExceptionHandler();
        readonly bool savedDebugger = MotionDebugger.Enabled;

        public Isolation(Action<Exception> handler)
        {
            // All three fields hold structs, so reading one copies it.
            foreach (var field in new[] { sequencePool, storages, storageCount }) savedFields[field] = field.GetValue(null);
            savedAllocatorCount = allocators.Count;
            sequencePool.SetValue(null, default(LinkedPool<MotionSequenceSource>));
            MotionDispatcher.RegisterUnhandledExceptionHandler(handler);
            MotionDebugger.Enabled = false;
        }

        public void Dispose()
        {
            MotionDebugger.Enabled = savedDebugger;
            MotionDispatcher.RegisterUnhandledExceptionHandler(savedHandler);
            foreach (var saved in savedFields) saved.Key.SetValue(null, saved.Value);
            while (allocators.Count > savedAllocatorCount)
            {
                var helper = allocators.Pop();
                helper.Allocator.Dispose();
                helper.Dispose();
            }
        }

        // Code stripping keeps these fields, because LitMotion itself uses them.
        static FieldInfo Field(Type type, string name) =>
            type.GetField(name, PrivateStatic)
            ?? throw new MissingFieldException($"This LitMotion has no {type.Name}.{name}. Adapt Isolation.cs to it.");
    }
}

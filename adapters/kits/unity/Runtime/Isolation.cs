using System;
using System.Collections.Generic;
using System.Reflection;
using LitMotion;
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

        // LitMotion never lets go of a storage or of its native memory, and each case makes new ones.
        readonly FieldInfo storages = Field(typeof(MotionManager), "list");
        readonly FieldInfo storageCount = Field(typeof(MotionManager), "<MotionTypeCount>k__BackingField");
        readonly Stack<AllocatorHelper<RewindableAllocator>> allocators =
            (Stack<AllocatorHelper<RewindableAllocator>>)Field(typeof(RewindableAllocatorFactory), "allocators").GetValue(null);

        readonly Dictionary<FieldInfo, object> savedFields = new Dictionary<FieldInfo, object>();
        readonly int savedAllocatorCount;
        readonly Action<Exception> savedHandler = MotionDispatcher.GetUnhandledExceptionHandler();
        readonly IMotionScheduler savedScheduler = MotionScheduler.DefaultScheduler;
        readonly bool savedDebugger = MotionDebugger.Enabled;

        public Isolation(Action<Exception> handler)
        {
            // Both fields hold structs, so reading one copies it.
            foreach (var field in new[] { storages, storageCount }) savedFields[field] = field.GetValue(null);
            savedAllocatorCount = allocators.Count;
            // A sequence that ends twice enters its pool twice, and two later sequences would then share their children.
            Empty(typeof(MotionSequenceSource), "pool");
            Empty(typeof(MotionSequenceBuilderSource), "pool");
            MotionDispatcher.RegisterUnhandledExceptionHandler(handler);
            MotionDebugger.Enabled = false;
        }

        /// <summary>Sets a pool aside, if this case has not done so yet.</summary>
        public void Empty(Type owner, string pool)
        {
            var field = Field(owner, pool);
            if (savedFields.ContainsKey(field)) return;
            savedFields[field] = field.GetValue(null);
            field.SetValue(null, field.FieldType.IsValueType ? Activator.CreateInstance(field.FieldType) : null);
        }

        public void Dispose()
        {
            MotionScheduler.DefaultScheduler = savedScheduler;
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
        public static FieldInfo Field(Type type, string name) =>
            type.GetField(name, PrivateStatic)
            ?? throw new MissingFieldException($"This LitMotion has no {type.Name}.{name}. Adapt Isolation.cs or Schedulers.cs to it.");
    }
}

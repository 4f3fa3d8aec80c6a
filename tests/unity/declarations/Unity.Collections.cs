namespace Unity.Collections
{
    public struct FixedString32Bytes { public static extern implicit operator FixedString32Bytes(string text); }
    public struct FixedString64Bytes { public static extern implicit operator FixedString64Bytes(string text); }
    public struct FixedString128Bytes { public static extern implicit operator FixedString128Bytes(string text); }
    public struct FixedString512Bytes { public static extern implicit operator FixedString512Bytes(string text); }
    public struct FixedString4096Bytes { public static extern implicit operator FixedString4096Bytes(string text); }
    public struct RewindableAllocator { public extern void Dispose(); }

    public struct AllocatorHelper<T> where T : unmanaged
    {
        public extern ref T Allocator { get; }
        public extern void Dispose();
    }
}

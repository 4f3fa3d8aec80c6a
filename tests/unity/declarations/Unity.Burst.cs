namespace Unity.Burst
{
    public sealed class BurstCompilerOptions { public extern bool EnableBurstCompileSynchronously { get; set; } }

    public static class BurstCompiler
    {
        public static readonly BurstCompilerOptions Options;
        public static extern bool IsEnabled { get; }
    }
}

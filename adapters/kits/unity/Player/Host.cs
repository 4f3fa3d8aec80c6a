using System;
using Unity.Burst;
using UnityEngine;

namespace MotionConformance
{
    /// <summary>What the editor and a player both need from the process that they run in.</summary>
    public static class Host
    {
#if UNITY_EDITOR
        const string Backend = "editor";
#elif ENABLE_IL2CPP
        const string Backend = "IL2CPP";
#else
        const string Backend = "Mono";
#endif

        public static Adapter NewAdapter(string litMotionVersion)
        {
            var burst = BurstCompiler.IsEnabled ? "Burst" : "no Burst";
            return new Adapter(litMotionVersion, $"Unity {Application.unityVersion}, {Backend}, {burst}");
        }

        /// <summary>The word after an option on the command line, or null if the option is not there.</summary>
        public static string Option(string name)
        {
            var words = Environment.GetCommandLineArgs();
            var index = Array.FindIndex(words, word => word.Equals(name, StringComparison.OrdinalIgnoreCase));
            if (index < 0) return null;
            if (index + 1 == words.Length || words[index + 1].StartsWith("-", StringComparison.Ordinal))
                throw new ArgumentException($"{name} needs a path after it.");
            return words[index + 1];
        }
    }
}

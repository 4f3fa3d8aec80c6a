using System.IO;
using System.Text.RegularExpressions;
using LitMotion;
using UnityEditor.Compilation;
using UnityEditor.PackageManager;

namespace MotionConformance
{
    static class InstalledVersion
    {
        /// <summary>The version of the project's LitMotion, whether it is a package or a folder in Assets.</summary>
        public static string Find()
        {
            var package = PackageInfo.FindForAssembly(typeof(LMotion).Assembly);
            if (package != null) return package.version;

            var runtimeFolder = Path.GetDirectoryName(CompilationPipeline.GetAssemblyDefinitionFilePathFromAssemblyName("LitMotion"));
            var manifest = Path.Combine(runtimeFolder ?? "", "..", "package.json");
            var version = Regex.Match(File.Exists(manifest) ? File.ReadAllText(manifest) : "", "\"version\"\\s*:\\s*\"([^\"]+)\"");
            return version.Success ? version.Groups[1].Value : "unknown";
        }
    }
}

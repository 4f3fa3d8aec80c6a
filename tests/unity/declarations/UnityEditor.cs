using System;
using UnityEngine.SceneManagement;

namespace UnityEditor
{
    public sealed class MenuItem : Attribute { public extern MenuItem(string itemName); }
    public sealed class EditorApplication { public static extern bool isPlaying { get; set; } }

    // Not used, but its name clashes with the package manager's in a file that imports both namespaces.
    public struct PackageInfo { }

    public class EditorUtility
    {
        public static extern string OpenFilePanel(string title, string directory, string extension);
        public static extern string SaveFilePanel(string title, string directory, string defaultName, string extension);
        public static extern string SaveFolderPanel(string title, string folder, string defaultName);
        public static extern bool DisplayCancelableProgressBar(string title, string info, float progress);
        public static extern void ClearProgressBar();
    }

    public sealed class AssetDatabase
    {
        public static extern string CreateFolder(string parentFolder, string newFolderName);
        public static extern string GUIDToAssetPath(string guid);
        public static extern void ImportAsset(string path);
        public static extern T LoadAssetAtPath<T>(string assetPath) where T : UnityEngine.Object;
        public static extern bool DeleteAsset(string path);
    }

    public enum BuildTarget { StandaloneOSX, StandaloneWindows, StandaloneWindows64, StandaloneLinux64, Android }
    public enum BuildTargetGroup { Standalone, Android, WebGL }
    public enum StandaloneBuildSubtarget { }
    public enum MobileTextureSubtarget { }
    public enum WebGLTextureSubtarget { }

    public class EditorUserBuildSettings
    {
        public static extern BuildTarget activeBuildTarget { get; }
        public static extern StandaloneBuildSubtarget standaloneBuildSubtarget { get; set; }
        public static extern MobileTextureSubtarget androidBuildSubtarget { get; set; }
        public static extern WebGLTextureSubtarget webGLBuildSubtarget { get; set; }
        public static extern bool buildAppBundle { get; set; }
        public static extern bool exportAsGoogleAndroidProject { get; set; }
    }

    public struct BuildPlayerOptions
    {
        public extern string[] scenes { get; set; }
        public extern string locationPathName { get; set; }
        public extern BuildTarget target { get; set; }
        public extern BuildTargetGroup targetGroup { get; set; }
        public extern int subtarget { get; set; }
        public extern string[] extraScriptingDefines { get; set; }
    }

    public class BuildPipeline
    {
        public static extern BuildTargetGroup GetBuildTargetGroup(BuildTarget platform);
        public static extern Build.Reporting.BuildReport BuildPlayer(BuildPlayerOptions buildPlayerOptions);
    }
}

namespace UnityEditor.Build.Reporting
{
    public enum BuildResult { Succeeded }
    public struct BuildSummary { public extern BuildResult result { get; } }
    public sealed class BuildReport { public extern BuildSummary summary { get; } }
}

namespace UnityEditor.Compilation
{
    public static class CompilationPipeline
    {
        public static extern string GetAssemblyDefinitionFilePathFromAssemblyName(string assemblyName);
    }
}

namespace UnityEditor.PackageManager
{
    public sealed class PackageInfo
    {
        public extern string version { get; }
        public static extern PackageInfo FindForAssembly(System.Reflection.Assembly assembly);
    }
}

namespace UnityEditor.SceneManagement
{
    public enum NewSceneSetup { EmptyScene, DefaultGameObjects }
    public enum NewSceneMode { Single }

    public class SceneSetup
    {
        public extern string path { get; set; }
        public extern bool isLoaded { get; set; }
        public extern bool isActive { get; set; }
    }

    public sealed class EditorSceneManager
    {
        public static extern bool SaveCurrentModifiedScenesIfUserWantsTo();
        public static extern SceneSetup[] GetSceneManagerSetup();
        public static extern void RestoreSceneManagerSetup(SceneSetup[] value);
        public static extern Scene NewScene(NewSceneSetup setup, NewSceneMode mode);
        public static extern bool SaveScene(Scene scene, string dstScenePath);
    }
}

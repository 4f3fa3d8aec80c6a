using System;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.Build.Reporting;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace MotionConformance
{
    /// <summary>
    /// Builds a player that answers the cases. It has the project's own platform, scripting backend, stripping and
    /// Burst settings, since those are what is to be judged.
    /// </summary>
    static class PlayerBuild
    {
        const string Name = "MotionConformance";

        // Without this symbol, nothing of the package is compiled into a player.
        const string Symbol = "MOTION_CONFORMANCE";

        public static void Run(string casesPath, string outputFolder)
        {
            if (EditorApplication.isPlaying) throw new InvalidOperationException("Leave Play mode to build the player.");
            var cases = File.ReadAllBytes(casesPath);
            if (!Application.isBatchMode && !EditorSceneManager.SaveCurrentModifiedScenesIfUserWantsTo()) return;

            var openScenes = EditorSceneManager.GetSceneManagerSetup();
            // Unity picks another name if this one is taken, so the folder that is deleted below is always a new one.
            var scratch = AssetDatabase.GUIDToAssetPath(AssetDatabase.CreateFolder("Assets", Name + "Build"));
            if (string.IsNullOrEmpty(scratch)) throw new IOException("Cannot create a folder in Assets for the player's scene.");
            try
            {
                Build(SaveScene(cases, scratch), outputFolder);
            }
            finally
            {
                Reopen(openScenes);
                AssetDatabase.DeleteAsset(scratch);
            }
        }

        static string SaveScene(byte[] cases, string folder)
        {
            // The scene comes first, because opening one unloads the assets that nothing uses yet.
            var scene = EditorSceneManager.NewScene(NewSceneSetup.EmptyScene, NewSceneMode.Single);
            var casesPath = folder + "/cases.bytes";
            File.WriteAllBytes(casesPath, cases);
            AssetDatabase.ImportAsset(casesPath);

            var player = new GameObject(Name).AddComponent<AnsweringPlayer>();
            player.cases = AssetDatabase.LoadAssetAtPath<TextAsset>(casesPath);
            player.litMotionVersion = InstalledVersion.Find();

            var scenePath = $"{folder}/{Name}.unity";
            return EditorSceneManager.SaveScene(scene, scenePath) ? scenePath : throw new IOException($"Cannot save {scenePath}.");
        }

        static void Build(string scenePath, string outputFolder)
        {
            var target = EditorUserBuildSettings.activeBuildTarget;
            var location = Path.GetFullPath(Path.Combine(outputFolder, Name + Extension(target)));
            var report = BuildPipeline.BuildPlayer(new BuildPlayerOptions
            {
                scenes = new[] { scenePath },
                locationPathName = location,
                target = target,
                targetGroup = BuildPipeline.GetBuildTargetGroup(target),
                subtarget = Subtarget(target),
                extraScriptingDefines = new[] { Symbol },
            });
            if (report.summary.result != BuildResult.Succeeded)
                throw new InvalidOperationException($"The player's build ended as {report.summary.result}. Unity's log says why.");
            Debug.Log($"Built {location}. Run it to answer the cases.");
        }

        // A build makes its subtarget the project's, so leaving it out would turn a server project into a player's.
        static int Subtarget(BuildTarget target) => BuildPipeline.GetBuildTargetGroup(target) switch
        {
            BuildTargetGroup.Standalone => (int)EditorUserBuildSettings.standaloneBuildSubtarget,
            BuildTargetGroup.Android => (int)EditorUserBuildSettings.androidBuildSubtarget,
#if UNITY_2022_1_OR_NEWER
            BuildTargetGroup.WebGL => (int)EditorUserBuildSettings.webGLBuildSubtarget,
#endif
            _ => 0,
        };

        // Other platforms are built into a folder.
        static string Extension(BuildTarget target) => target switch
        {
            BuildTarget.StandaloneWindows or BuildTarget.StandaloneWindows64 => ".exe",
            BuildTarget.StandaloneOSX => ".app",
            BuildTarget.StandaloneLinux64 => ".x86_64",
            BuildTarget.Android when EditorUserBuildSettings.exportAsGoogleAndroidProject => "",
            BuildTarget.Android => EditorUserBuildSettings.buildAppBundle ? ".aab" : ".apk",
            _ => "",
        };

        // Unity restores only a setup with an active scene, and a scene that was never saved has no path to open.
        static void Reopen(SceneSetup[] scenes)
        {
            var saved = scenes.Where(scene => !string.IsNullOrEmpty(scene.path)).ToArray();
            var loaded = saved.FirstOrDefault(scene => scene.isLoaded);
            if (loaded == null)
            {
                EditorSceneManager.NewScene(NewSceneSetup.DefaultGameObjects, NewSceneMode.Single);
                return;
            }
            if (!saved.Any(scene => scene.isActive)) loaded.isActive = true;
            EditorSceneManager.RestoreSceneManagerSetup(saved);
        }
    }
}

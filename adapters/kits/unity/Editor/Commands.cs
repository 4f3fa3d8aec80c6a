using System;
using System.IO;
using System.Linq;
using Unity.Burst;
using UnityEditor;
using UnityEngine;

namespace MotionConformance
{
    /// <summary>The menu items, and the methods for -executeMethod. In batch mode, an exception is exit status 1.</summary>
    public static class Commands
    {
        const string Title = "Motion Conformance";
        const int LinesPerProgressUpdate = 25;

        public static void Answer() => AnswerFile(Required("-motionCases"), Required("-motionAnswers"));

        public static void BuildPlayer() => PlayerBuild.Run(Required("-motionCases"), Required("-motionPlayer"));

        [MenuItem("Tools/" + Title + "/Answer Cases...")]
        static void AnswerFromMenu()
        {
            var cases = ChooseCases();
            if (cases == "") return;
            var answers = EditorUtility.SaveFilePanel("Save the answers", Path.GetDirectoryName(cases), "answers", "jsonl");
            if (answers != "") AnswerFile(cases, answers);
        }

        [MenuItem("Tools/" + Title + "/Build Player...")]
        static void BuildPlayerFromMenu()
        {
            var cases = ChooseCases();
            if (cases == "") return;
            var folder = EditorUtility.SaveFolderPanel("Build the player in", Path.GetDirectoryName(cases), "");
            if (folder != "") PlayerBuild.Run(cases, folder);
        }

        static string ChooseCases() => EditorUtility.OpenFilePanel("Cases from motion-conformance export", "", "jsonl");

        static string Required(string option) =>
            Host.Option(option) ?? throw new ArgumentException($"Add {option} PATH to Unity's command line.");

        static void AnswerFile(string casesPath, string answersPath)
        {
            if (string.Equals(Path.GetFullPath(casesPath), Path.GetFullPath(answersPath), StringComparison.OrdinalIgnoreCase))
                throw new ArgumentException($"The answers would overwrite the cases in {casesPath}.");
            // If this run fails, an earlier one's answers must not be judged in its place.
            File.Delete(answersPath);
            var lineCount = File.ReadLines(casesPath).Count();
            var adapter = Host.NewAdapter(InstalledVersion.Find());

            // Otherwise the editor runs a job without Burst while Burst is still compiling it.
            var wasSynchronous = BurstCompiler.Options.EnableBurstCompileSynchronously;
            BurstCompiler.Options.EnableBurstCompileSynchronously = true;
            try
            {
                using var requests = new StreamReader(casesPath);
                using var answers = new StreamWriter(answersPath);
                foreach (var line in adapter.AnswerLines(requests, answers))
                {
                    if (Application.isBatchMode || line % LinesPerProgressUpdate != 0) continue;
                    if (!EditorUtility.DisplayCancelableProgressBar(Title, "Answering cases", (float)line / lineCount)) continue;
                    Debug.LogWarning($"Canceled: {answersPath} has only some of the answers.");
                    return;
                }
            }
            finally
            {
                BurstCompiler.Options.EnableBurstCompileSynchronously = wasSynchronous;
                EditorUtility.ClearProgressBar();
            }
            Debug.Log($"Judge the answers with: motion-conformance run --answers \"{Path.GetFullPath(answersPath)}\"");
        }
    }
}

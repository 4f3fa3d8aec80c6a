using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using UnityEngine;
using Debug = UnityEngine.Debug;

namespace MotionConformance
{
    /// <summary>The only object in the player's scene. It answers the cases that were built in, and quits.</summary>
    public sealed class AnsweringPlayer : MonoBehaviour
    {
        // A phone ends an app that shows no frame for a few seconds.
        const int MillisecondsPerFrame = 100;

        const int FramesBeforeAnswering = 10;

        public TextAsset cases;
        public string litMotionVersion;

        IEnumerator<int> work;

        void Start()
        {
            Application.runInBackground = true;
            // A few slowed frames draw Unity's clocks apart, so that Schedulers can tell which one LitMotion reads.
            Time.timeScale = 0.5f;
            work = AnswerAll().GetEnumerator();
        }

        void Update()
        {
            if (Time.frameCount < FramesBeforeAnswering) return;
            try
            {
                var frame = Stopwatch.StartNew();
                while (work.MoveNext())
                {
                    if (frame.ElapsedMilliseconds >= MillisecondsPerFrame) return;
                }
                Quit(0);
            }
            catch (Exception error)
            {
                Debug.LogException(error);
                Quit(1);
            }
        }

        IEnumerable<int> AnswerAll()
        {
            var path = Host.Option("-motionAnswers") ?? Path.Combine(Application.persistentDataPath, "answers.jsonl");
            using (var requests = new StreamReader(new MemoryStream(cases.bytes)))
            using (var answers = new StreamWriter(path))
            {
                foreach (var line in Host.NewAdapter(litMotionVersion).AnswerLines(requests, answers)) yield return line;
            }
            Debug.Log($"Judge the answers with: motion-conformance run --answers \"{Path.GetFullPath(path)}\"");
        }

        void Quit(int status)
        {
            enabled = false;
            Application.Quit(status);
        }
    }
}

using System;
using System.Text;
using LitMotion;
using UnityEngine;

namespace MotionConformance
{
    /// <summary>
    /// Starts a motion of each kind. Every combination of types is written out, so IL2CPP compiles it ahead of time.
    /// </summary>
    static class Kinds
    {
        const int TextBytes = 4093;
        public const int AlphabetBytes = 61;

        public static void Start(Motion motion, JsonObject step)
        {
            var duration = step.Float("duration");
            switch (step.Text("kind"))
            {
                case "float":
                    motion.Start(() => LMotion.Create(step.Float("from"), step.Float("to"), duration), Options.None, value => value);
                    break;
                case "double":
                    motion.Start(() => LMotion.Create(step.Double("from"), step.Double("to"), duration), Options.None, value => value);
                    break;
                case "int":
                    motion.Start(() => LMotion.Create(step.Int("from"), step.Int("to"), duration), Options.Integer, value => value);
                    break;
                case "long":
                    motion.Start(() => LMotion.Create(step.Long("from"), step.Long("to"), duration), Options.Integer, value => value);
                    break;
                case "text":
                    StartText(motion, step, duration);
                    break;
                case "vector": case "color": case "rect": case "quaternion": case "punch": case "shake":
                    StartComponents(motion, step, duration);
                    break;
                default:
                    throw new NotSupportedException($"LitMotion has no kind '{step.Text("kind")}'.");
            }
        }

        static void StartComponents(Motion motion, JsonObject step, float duration)
        {
            var from = step.Floats("from");
            var to = step.Floats("to");
            if (from.Length != to.Length) throw new FormatException("'from' and 'to' must be of one length.");
            var isBare = step["from"] is double;
            object Single(float value) => isBare ? (object)value : new[] { value };

            switch (step.Text("kind"), from.Length)
            {
                case ("vector", 2):
                    motion.Start(() => LMotion.Create(ToVector2(from), ToVector2(to), duration), Options.None, Components);
                    break;
                case ("vector", 3):
                    motion.Start(() => LMotion.Create(ToVector3(from), ToVector3(to), duration), Options.None, Components);
                    break;
                case ("vector", 4):
                    motion.Start(() => LMotion.Create(ToVector4(from), ToVector4(to), duration), Options.None, v => new[] { v.x, v.y, v.z, v.w });
                    break;
                case ("color", 4):
                    motion.Start(() => LMotion.Create(ToColor(from), ToColor(to), duration), Options.None, c => new[] { c.r, c.g, c.b, c.a });
                    break;
                case ("rect", 4):
                    motion.Start(() => LMotion.Create(ToRect(from), ToRect(to), duration), Options.None, r => new[] { r.x, r.y, r.width, r.height });
                    break;
                case ("quaternion", 4):
                    motion.Start(() => LMotion.Create(ToQuaternion(from), ToQuaternion(to), duration), Options.None, q => new[] { q.x, q.y, q.z, q.w });
                    break;
                case ("punch", 1):
                    motion.Start(() => LMotion.Punch.Create(from[0], to[0], duration), Options.Punch, Single);
                    break;
                case ("punch", 2):
                    motion.Start(() => LMotion.Punch.Create(ToVector2(from), ToVector2(to), duration), Options.Punch, Components);
                    break;
                case ("punch", 3):
                    motion.Start(() => LMotion.Punch.Create(ToVector3(from), ToVector3(to), duration), Options.Punch, Components);
                    break;
                case ("shake", 1):
                    motion.Start(() => LMotion.Shake.Create(from[0], to[0], duration), Options.Shake, Single);
                    break;
                case ("shake", 2):
                    motion.Start(() => LMotion.Shake.Create(ToVector2(from), ToVector2(to), duration), Options.Shake, Components);
                    break;
                case ("shake", 3):
                    motion.Start(() => LMotion.Shake.Create(ToVector3(from), ToVector3(to), duration), Options.Shake, Components);
                    break;
                default:
                    throw new NotSupportedException($"LitMotion has no {step.Text("kind")} of {from.Length} components.");
            }
        }

        // All texts of a run have one size, since each size is a kind of its own, and kinds take their turns apart.
        static void StartText(Motion motion, JsonObject step, float duration)
        {
            var calls = motion.Calls;
            var from = calls.Measured(Fitting(step, "from", TextBytes));
            var to = calls.Measured(Fitting(step, "to", TextBytes));
            switch (calls.Form)
            {
                case Form.Text32:
                    motion.Start(() => LMotion.String.Create32Bytes(from, to, duration), Options.Text, text => text.ToString());
                    break;
                case Form.Text64:
                    motion.Start(() => LMotion.String.Create64Bytes(from, to, duration), Options.Text, text => text.ToString());
                    break;
                case Form.Text128:
                    motion.Start(() => LMotion.String.Create128Bytes(from, to, duration), Options.Text, text => text.ToString());
                    break;
                case Form.Text512:
                    motion.Start(() => LMotion.String.Create512Bytes(from, to, duration), Options.Text, text => text.ToString());
                    break;
                default:
                    motion.Start(() => LMotion.String.Create4096Bytes(from, to, duration), Options.Text, text => calls.Measured(text.ToString()));
                    break;
            }
        }

        // In a player, a fixed string is cut short without a word.
        public static string Fitting(JsonObject step, string field, int bytes) =>
            Encoding.UTF8.GetByteCount(step.Text(field)) <= bytes
                ? step.Text(field)
                : throw new NotSupportedException($"LitMotion holds at most {bytes} bytes of '{field}'.");

        static object Components(Vector2 v) => new[] { v.x, v.y };
        static object Components(Vector3 v) => new[] { v.x, v.y, v.z };
        static Vector2 ToVector2(float[] c) => new Vector2(c[0], c[1]);
        static Vector3 ToVector3(float[] c) => new Vector3(c[0], c[1], c[2]);
        static Vector4 ToVector4(float[] c) => new Vector4(c[0], c[1], c[2], c[3]);
        static Color ToColor(float[] c) => new Color(c[0], c[1], c[2], c[3]);
        static Rect ToRect(float[] c) => new Rect(c[0], c[1], c[2], c[3]);
        static Quaternion ToQuaternion(float[] c) => new Quaternion(c[0], c[1], c[2], c[3]);
    }
}

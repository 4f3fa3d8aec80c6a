using System;

namespace UnityEngine
{
    public class Object { }
    public class Component : Object { }
    public class Behaviour : Component { public extern bool enabled { get; set; } }
    public class MonoBehaviour : Behaviour { }
    public class TextAsset : Object { public extern byte[] bytes { get; } }

    public sealed class GameObject : Object
    {
        public extern GameObject(string name);
        public extern T AddComponent<T>() where T : Component;
    }

    public class Application
    {
        public static extern bool isBatchMode { get; }
        public static extern bool isPlaying { get; }
        public static extern bool runInBackground { get; set; }
        public static extern string persistentDataPath { get; }
        public static extern string unityVersion { get; }
        public static extern void Quit(int exitCode);
    }

    public class Time
    {
        public static extern double timeAsDouble { get; }
        public static extern double unscaledTimeAsDouble { get; }
        public static extern double fixedTimeAsDouble { get; }
        public static extern double fixedUnscaledTimeAsDouble { get; }
        public static extern double realtimeSinceStartupAsDouble { get; }
        public static extern float timeScale { get; set; }
        public static extern int frameCount { get; }
    }

    public class Debug
    {
        public static extern void Log(object message);
        public static extern void LogWarning(object message);
        public static extern void LogException(Exception exception);
    }

    public struct Vector2 { public float x, y; public extern Vector2(float x, float y); }
    public struct Vector3 { public float x, y, z; public extern Vector3(float x, float y, float z); }
    public struct Vector4 { public float x, y, z, w; public extern Vector4(float x, float y, float z, float w); }
    public struct Quaternion { public float x, y, z, w; public extern Quaternion(float x, float y, float z, float w); }
    public struct Color { public float r, g, b, a; public extern Color(float r, float g, float b, float a); }

    public struct Rect
    {
        public extern Rect(float x, float y, float width, float height);
        public extern float x { get; set; }
        public extern float y { get; set; }
        public extern float width { get; set; }
        public extern float height { get; set; }
    }

    public enum WeightedMode { None, In, Out, Both }

    public struct Keyframe
    {
        public extern float time { get; set; }
        public extern float value { get; set; }
        public extern float inTangent { get; set; }
        public extern float outTangent { get; set; }
        public extern float inWeight { get; set; }
        public extern float outWeight { get; set; }
        public extern WeightedMode weightedMode { get; set; }
    }

    public class AnimationCurve { public extern AnimationCurve(params Keyframe[] keys); }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene { }
}

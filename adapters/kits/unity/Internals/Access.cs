// The .asmref beside this file compiles it into LitMotion's assembly, so LitMotion's own files stay as they are.
// The adapter needs two things that are internal: a motion's status, and frames at times of its choosing.
#if UNITY_EDITOR || MOTION_CONFORMANCE
[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("MotionConformance")]
#endif

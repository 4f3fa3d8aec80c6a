// A stand-in for your library: the least that a motion must do.

using System;

namespace MyLibrary
{
    public sealed class Motion
    {
        public double From, To, Duration, Delay;
        public int Loops = 1; // Negative for a motion that never ends.
        public Func<double, double> Ease = x => x;
        public Action<double> OnValue = _ => { };
        public Action OnComplete = () => { };

        public double Time { get; private set; }
        public bool Completed { get; private set; }

        public void Start() => Write(0);

        public void Update(double dt)
        {
            if (Completed) return;
            Time += dt;
            var elapsed = Time - Delay;
            if (elapsed < 0) return;

            // The position comes from the total time alone, so a long frame can cross any number of loops.
            var t = 0.0;
            var pastTheEnd = elapsed > 0;
            if (Duration > 0)
            {
                var loop = Math.Floor(elapsed / Duration);
                t = Math.Min(Math.Max((elapsed - loop * Duration) / Duration, 0), 1);
                pastTheEnd = loop >= Loops;
            }

            Completed = pastTheEnd && Loops >= 0;
            Write(Completed ? 1 : t);
            if (Completed) OnComplete();
        }

        void Write(double t) => OnValue(From + Ease(t) * (To - From));
    }
}

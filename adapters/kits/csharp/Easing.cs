// A stand-in for your library's eases. Each family is given by its In form.

using System;
using System.Collections.Generic;

namespace MyLibrary
{
    using Ease = Func<double, double>;

    public static class Easing
    {
        static readonly Dictionary<string, Ease> Eases = new Dictionary<string, Ease> { ["Linear"] = x => x };

        static Easing()
        {
            AddFamily("Sine", x => 1 - Math.Cos(Math.PI * x / 2));
            AddFamily("Quad", x => Math.Pow(x, 2));
            AddFamily("Cubic", x => Math.Pow(x, 3));
            AddFamily("Quart", x => Math.Pow(x, 4));
            AddFamily("Quint", x => Math.Pow(x, 5));
            AddFamily("Expo", x => x == 0 ? 0 : Math.Pow(2, 10 * x - 10));
            AddFamily("Circ", x => 1 - Math.Sqrt(1 - x * x));
            AddFamily("Back", Back(1.70158), Back(1.70158 * 1.525));
            AddFamily("Elastic", Elastic(10.75, 3), Elastic(11.125, 4.5));
            AddFamily("Bounce", Bounce);
        }

        public static Ease Named(string name) => Eases[name];

        static void AddFamily(string name, Ease easeIn) => AddFamily(name, easeIn, easeIn);

        // `half` is the In form that InOut is made of, where that has other constants.
        static void AddFamily(string name, Ease easeIn, Ease half)
        {
            Eases["In" + name] = easeIn;
            Eases["Out" + name] = x => 1 - easeIn(1 - x);
            Eases["InOut" + name] = x => x < 0.5 ? half(2 * x) / 2 : 1 - half(2 - 2 * x) / 2;
        }

        static Ease Back(double overshoot) => x => (overshoot + 1) * x * x * x - overshoot * x * x;

        static Ease Elastic(double shift, double period) => x =>
            x == 0 || x == 1 ? x : -Math.Pow(2, 10 * x - 10) * Math.Sin((10 * x - shift) * 2 * Math.PI / period);

        static double Bounce(double x)
        {
            var fall = 2.75 * (1 - x);
            if (fall < 1) return 1 - Math.Pow(fall, 2);
            if (fall < 2) return 1.0 / 4 - Math.Pow(fall - 1.5, 2);
            if (fall < 2.5) return 1.0 / 16 - Math.Pow(fall - 2.25, 2);
            return 1.0 / 64 - Math.Pow(fall - 2.625, 2);
        }
    }
}

using System;
using System.Globalization;
using System.Numerics;

namespace MotionConformance
{
    /// <summary>
    /// Reads and writes doubles without changing a bit. On Mono, double.Parse and the "R" format can be off
    /// in the last place, which is enough to put a seek on the other side of a loop's end.
    /// </summary>
    static class Doubles
    {
        const int FractionBits = 52;
        const int LeastExponent = -1074;
        const long InfinityBits = 0x7FF0000000000000;
        const int DigitsBeyondRange = 400;

        /// <summary>The double nearest to a well-formed JSON number, with ties to even.</summary>
        public static double Parse(string text)
        {
            var parts = text.TrimStart('-').Split('e', 'E');
            var power = parts.Length > 1 ? int.Parse(parts[1], CultureInfo.InvariantCulture) : 0;
            var point = parts[0].IndexOf('.');
            if (point >= 0) power -= parts[0].Length - point - 1;
            var digits = parts[0].Replace(".", "").TrimStart('0');

            long bits;
            if (digits.Length == 0 || power < -DigitsBeyondRange - digits.Length) bits = 0;
            else if (power > DigitsBeyondRange) bits = InfinityBits;
            else bits = NearestBits(BigInteger.Parse(digits, CultureInfo.InvariantCulture), power);
            return BitConverter.Int64BitsToDouble(text[0] == '-' ? bits | long.MinValue : bits);
        }

        /// <summary>A JSON number that reads back as the same finite value.</summary>
        public static string Format(double value)
        {
            var bits = BitConverter.DoubleToInt64Bits(value);
            var text = value.ToString("R", CultureInfo.InvariantCulture);
            return BitConverter.DoubleToInt64Bits(Parse(text)) == bits ? text : AllDigits(bits);
        }

        static long NearestBits(BigInteger digits, int power)
        {
            var numerator = digits * BigInteger.Pow(10, Math.Max(power, 0));
            var denominator = BigInteger.Pow(10, Math.Max(-power, 0));

            // Scale by a power of two until the quotient has 53 bits, starting just below the estimate.
            var estimate = (int)Math.Floor(BigInteger.Log(numerator, 2) - BigInteger.Log(denominator, 2));
            var exponent = Math.Max(estimate - FractionBits - 1, LeastExponent);
            if (exponent < 0) numerator <<= -exponent;
            else denominator <<= exponent;
            for (; numerator >= denominator << (FractionBits + 1); exponent++) denominator <<= 1;

            var significand = (long)BigInteger.DivRem(numerator, denominator, out var remainder);
            var pastHalf = (remainder * 2).CompareTo(denominator);
            if (pastHalf > 0 || (pastHalf == 0 && significand % 2 == 1)) significand++;

            // The significand's leading bit carries into the exponent field, as the format intends.
            var bits = ((BigInteger)(exponent - LeastExponent) << FractionBits) + significand;
            return (long)BigInteger.Min(bits, InfinityBits);
        }

        static string AllDigits(long bits)
        {
            var field = (int)((bits & InfinityBits) >> FractionBits);
            BigInteger digits = bits & ((1L << FractionBits) - 1);
            if (field > 0) digits += 1L << FractionBits;
            var exponent = Math.Max(field - 1, 0) + LeastExponent;

            // m / 2^k is m * 5^k / 10^k.
            digits = exponent < 0 ? digits * BigInteger.Pow(5, -exponent) : digits << exponent;
            var sign = bits < 0 ? "-" : "";
            var power = digits.IsZero ? 0 : Math.Min(exponent, 0);
            return FormattableString.Invariant($"{sign}{digits}e{power}");
        }
    }
}

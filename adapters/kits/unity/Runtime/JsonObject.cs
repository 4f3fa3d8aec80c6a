#nullable disable

using System;
using System.Collections.Generic;
using System.Linq;

namespace MotionConformance
{
    /// <summary>
    /// A JSON object. Its values are objects, lists, strings, doubles, booleans and null.
    /// An answer may also hold other numbers and enums, and its null fields are left out.
    /// A field that is missing or of another type is a FormatException that names it.
    /// </summary>
    sealed class JsonObject : Dictionary<string, object>
    {
        public bool Has(string field) => TryGetValue(field, out var value) && value != null;

        public string Text(string field) => Get<string>(field, "a string");

        public bool Flag(string field) => Has(field) && Get<bool>(field, "true or false");

        public double Double(string field) => AsNumber(Get<object>(field, "a number"), field);

        public float Float(string field) => (float)Double(field);

        public long Long(string field)
        {
            var number = Double(field);
            return number == Math.Floor(number) ? checked((long)number) : throw Expected(field, "a whole number");
        }

        public int Int(string field) => checked((int)Long(field));

        /// <summary>The components of a value. A bare number is one component.</summary>
        public float[] Floats(string field) =>
            Get<object>(field, "a number or a list") is List<object> list
                ? list.Select(item => (float)AsNumber(item, field)).ToArray()
                : new[] { Float(field) };

        public JsonObject[] Objects(string field) =>
            Get<List<object>>(field, "a list")
                .Select(item => item as JsonObject ?? throw Expected(field, "a list of objects"))
                .ToArray();

        /// <summary>For LitMotion's own enums, which spell eases, loop types and the like as the protocol does.</summary>
        public T Choice<T>(string field) where T : struct =>
            Enum.IsDefined(typeof(T), Text(field))
                ? (T)Enum.Parse(typeof(T), Text(field))
                : throw new NotSupportedException($"LitMotion has no {field} '{Text(field)}'.");

        T Get<T>(string field, string description) =>
            TryGetValue(field, out var value) && value is T typed ? typed : throw Expected(field, description);

        static double AsNumber(object value, string field) => value switch
        {
            double number => number,
            "Infinity" => double.PositiveInfinity,
            "-Infinity" => double.NegativeInfinity,
            "NaN" => double.NaN,
            _ => throw Expected(field, "a number"),
        };

        static FormatException Expected(string field, string description) =>
            new FormatException($"'{field}' must be {description}.");
    }
}

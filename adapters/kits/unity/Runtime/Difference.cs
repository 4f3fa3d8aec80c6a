using System.Collections;
using System.Linq;

namespace MotionConformance
{
    static class Difference
    {
        /// <summary>The first place where a part of a trace is not as in the plain one, or null.</summary>
        public static string Between(object found, object plain)
        {
            if (found is JsonObject fields && plain is JsonObject plainFields)
            {
                foreach (var name in plainFields.Keys.Union(fields.Keys))
                {
                    fields.TryGetValue(name, out var value);
                    plainFields.TryGetValue(name, out var plainValue);
                    if (Between(value, plainValue) is string inner) return $".{name}{inner}";
                }
                return null;
            }
            if (found is IList items && plain is IList plainItems)
            {
                for (var i = 0; i < items.Count || i < plainItems.Count; i++)
                {
                    if (Between(Item(items, i), Item(plainItems, i)) is string inner) return $"[{i}]{inner}";
                }
                return null;
            }
            return Equals(found, plain) ? null : $" is {Shown(found)} instead of {Shown(plain)}";
        }

        static object Item(IList items, int index) => index < items.Count ? items[index] : null;

        static string Shown(object value) => value == null ? "nothing" : JsonWriter.Write(value);
    }
}

#nullable disable

using System;
using System.Collections;
using System.Globalization;
using System.Text;

namespace MotionConformance
{
    /// <summary>Writes one line of JSON. It is all ASCII, so it survives a device's log and any console.</summary>
    static class JsonWriter
    {
        public static string Write(object value)
        {
            var output = new StringBuilder();
            WriteValue(output, value);
            return output.ToString();
        }

        static void WriteValue(StringBuilder output, object value)
        {
            switch (value)
            {
                case null: output.Append("null"); break;
                case string text: WriteString(output, text); break;
                case Enum member: WriteString(output, member.ToString()); break;
                case bool flag: output.Append(flag ? "true" : "false"); break;
                case int whole: output.Append(whole.ToString(CultureInfo.InvariantCulture)); break;
                case long whole: output.Append(whole.ToString(CultureInfo.InvariantCulture)); break;
                case float number: WriteNumber(output, number); break;
                case double number: WriteNumber(output, number); break;
                case JsonObject fields: WriteObject(output, fields); break;
                case IEnumerable items: WriteList(output, items); break;
                default: throw new ArgumentException($"JSON has no form for '{value}'.");
            }
        }

        static void WriteNumber(StringBuilder output, double number)
        {
            if (double.IsNaN(number)) WriteString(output, "NaN");
            else if (double.IsInfinity(number)) WriteString(output, number > 0 ? "Infinity" : "-Infinity");
            else output.Append(Doubles.Format(number));
        }

        static void WriteString(StringBuilder output, string text)
        {
            output.Append('"');
            // Half a surrogate pair becomes U+FFFD, so that it is judged as a wrong text and not as bad JSON.
            foreach (var unit in Encoding.UTF8.GetString(Encoding.UTF8.GetBytes(text)))
            {
                if (unit == '"' || unit == '\\') output.Append('\\').Append(unit);
                else if (unit < ' ' || unit > '~') output.Append("\\u").Append(((int)unit).ToString("x4"));
                else output.Append(unit);
            }
            output.Append('"');
        }

        static void WriteObject(StringBuilder output, JsonObject fields)
        {
            output.Append('{');
            var separator = "";
            foreach (var field in fields)
            {
                if (field.Value == null) continue;
                WriteString(output.Append(separator), field.Key);
                WriteValue(output.Append(':'), field.Value);
                separator = ",";
            }
            output.Append('}');
        }

        static void WriteList(StringBuilder output, IEnumerable items)
        {
            output.Append('[');
            var separator = "";
            foreach (var item in items)
            {
                WriteValue(output.Append(separator), item);
                separator = ",";
            }
            output.Append(']');
        }
    }
}

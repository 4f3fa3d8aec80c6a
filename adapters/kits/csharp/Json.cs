// As much JSON as the protocol needs, since Unity has no System.Text.Json. Keep this file as it is.

#nullable disable

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace MotionConformance
{
    /// <summary>Values are null, bool, numbers, strings, lists and other objects.</summary>
    sealed class JsonObject : Dictionary<string, object>
    {
        public bool Has(string key) => TryGetValue(key, out var value) && value != null;
        public string Text(string key) => (string)Required(key);
        public int Integer(string key) => checked((int)Number(key));
        public bool Flag(string key) => (bool)Required(key);
        public T Word<T>(string key) => (T)Enum.Parse(typeof(T), Text(key).Replace("_", ""), ignoreCase: true);

        public double Number(string key) => Required(key) switch
        {
            "Infinity" => double.PositiveInfinity,
            "-Infinity" => double.NegativeInfinity,
            var number => (double)number,
        };

        /// <summary>Null if the field is missing.</summary>
        public List<T> List<T>(string key, Func<JsonObject, T> read) =>
            Has(key) ? ((List<object>)this[key]).Cast<JsonObject>().Select(read).ToList() : null;

        object Required(string key) => Has(key) ? this[key] : throw new KeyNotFoundException($"no field '{key}'");
    }

    static class Json
    {
        static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;

        public static object Parse(string text) => new Parser(text).Document();

        public static string Format(object value) => value switch
        {
            null => "null",
            bool flag => flag ? "true" : "false",
            string text => Quote(text),
            Enum member => Quote(member.ToString()),
            JsonObject fields => "{" + string.Join(",", fields.Where(field => field.Value != null).Select(FormatField)) + "}",
            IEnumerable items => "[" + string.Join(",", items.Cast<object>().Select(Format)) + "]",
            _ => FormatNumber(Convert.ToDouble(value, Invariant)),
        };

        static string FormatField(KeyValuePair<string, object> field) => Quote(field.Key) + ":" + Format(field.Value);

        static string FormatNumber(double number) =>
            double.IsNaN(number) || double.IsInfinity(number) ? Quote(number.ToString(Invariant)) : Doubles.Format(number);

        // Only ASCII comes out, so the writer's encoding does not matter.
        static string Quote(string text)
        {
            var quoted = new StringBuilder("\"");
            // Half a surrogate pair becomes U+FFFD, so that it is judged as a wrong text and not as bad JSON.
            foreach (var c in Encoding.UTF8.GetString(Encoding.UTF8.GetBytes(text)))
            {
                if (c == '"' || c == '\\') quoted.Append('\\').Append(c);
                else if (c < ' ' || c > '~') quoted.Append("\\u").Append(((int)c).ToString("x4", Invariant));
                else quoted.Append(c);
            }
            return quoted.Append('"').ToString();
        }

        sealed class Parser
        {
            readonly string text;
            int position;

            public Parser(string text) => this.text = text;

            public object Document()
            {
                var value = Value();
                SkipSpace();
                return position == text.Length ? value : throw Expected("the end of the line");
            }

            object Value()
            {
                if (Take("{")) return Fields();
                if (Take("[")) return Items();
                if (Take("\"")) return RestOfString();
                if (Take("true")) return true;
                if (Take("false")) return false;
                if (Take("null")) return null;
                return Number();
            }

            JsonObject Fields()
            {
                var fields = new JsonObject();
                if (Take("}")) return fields;
                do
                {
                    Require("\"");
                    var key = RestOfString();
                    Require(":");
                    fields[key] = Value();
                } while (Take(","));
                Require("}");
                return fields;
            }

            List<object> Items()
            {
                var items = new List<object>();
                if (Take("]")) return items;
                do items.Add(Value()); while (Take(","));
                Require("]");
                return items;
            }

            string RestOfString()
            {
                var result = new StringBuilder();
                for (var c = Next(); c != '"'; c = Next()) result.Append(c == '\\' ? Escape() : c);
                return result.ToString();
            }

            char Escape() => Next() switch
            {
                'b' => '\b',
                'f' => '\f',
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                'u' => (char)Convert.ToUInt16(new string(new[] { Next(), Next(), Next(), Next() }), 16),
                var itself => itself,
            };

            double Number()
            {
                var start = position;
                while (position < text.Length && "+-.0123456789Ee".IndexOf(text[position]) >= 0) position++;
                var digits = text.Substring(start, position - start);
                // TryParse only checks the form: on Mono its result can be off in the last place.
                if (!double.TryParse(digits, NumberStyles.Float, Invariant, out _)) throw Expected("a value");
                return Doubles.Parse(digits);
            }

            char Next() => position < text.Length ? text[position++] : throw Expected("more");

            bool Take(string token)
            {
                SkipSpace();
                if (string.CompareOrdinal(text, position, token, 0, token.Length) != 0) return false;
                position += token.Length;
                return true;
            }

            void Require(string token)
            {
                if (!Take(token)) throw Expected(token);
            }

            void SkipSpace()
            {
                while (position < text.Length && char.IsWhiteSpace(text[position])) position++;
            }

            FormatException Expected(string what) => new FormatException($"Bad JSON: expected {what} at column {position + 1}");
        }
    }
}

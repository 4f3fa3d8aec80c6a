#nullable disable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace MotionConformance
{
    /// <summary>Unity has no System.Text.Json, and its JsonUtility cannot read a field whose type varies.</summary>
    sealed class JsonReader
    {
        const int DeepestNesting = 400;

        readonly string text;
        int position;

        JsonReader(string text) => this.text = text;

        public static JsonObject Read(string text)
        {
            var reader = new JsonReader(text);
            var value = reader.ReadObject(0);
            reader.SkipSpace();
            return reader.position == text.Length ? value : throw reader.Expected("the end of the line");
        }

        char Next => position < text.Length ? text[position] : '\0';

        object ReadValue(int depth)
        {
            if (depth > DeepestNesting) throw Expected("less nesting");
            SkipSpace();
            if (Next == '{') return ReadObject(depth);
            if (Next == '[') return ReadList(depth);
            if (Next == '"') return ReadString();
            if (Take("true")) return true;
            if (Take("false")) return false;
            if (Take("null")) return null;
            return ReadNumber();
        }

        JsonObject ReadObject(int depth)
        {
            var fields = new JsonObject();
            Require("{");
            if (TakeToken("}")) return fields;
            do
            {
                var name = ReadString();
                Require(":");
                fields[name] = ReadValue(depth + 1);
            } while (TakeToken(","));
            Require("}");
            return fields;
        }

        List<object> ReadList(int depth)
        {
            var items = new List<object>();
            Require("[");
            if (TakeToken("]")) return items;
            do items.Add(ReadValue(depth + 1));
            while (TakeToken(","));
            Require("]");
            return items;
        }

        string ReadString()
        {
            Require("\"");
            var result = new StringBuilder();
            while (!Take("\""))
            {
                if (position == text.Length) throw Expected("a closing quote");
                result.Append(Take("\\") ? ReadEscape() : text[position++]);
            }
            return result.ToString();
        }

        char ReadEscape()
        {
            var index = "\"\\/bfnrt".IndexOf(Next);
            if (index >= 0)
            {
                position++;
                return "\"\\/\b\f\n\r\t"[index];
            }
            if (!Take("u") || position + 4 > text.Length) throw Expected("an escape");
            var hex = text.Substring(position, 4);
            if (!ushort.TryParse(hex, NumberStyles.AllowHexSpecifier, CultureInfo.InvariantCulture, out var unit))
                throw Expected("four hexadecimal digits");
            position += 4;
            return (char)unit;
        }

        double ReadNumber()
        {
            var start = position;
            Take("-");
            RequireDigits("a value");
            if (Take(".")) RequireDigits("a digit");
            if (Take("e") || Take("E"))
            {
                if (!Take("+")) Take("-");
                RequireDigits("an exponent");
            }
            return Doubles.Parse(text.Substring(start, position - start));
        }

        void RequireDigits(string description)
        {
            var start = position;
            while (Next >= '0' && Next <= '9') position++;
            if (position == start) throw Expected(description);
        }

        void Require(string token)
        {
            if (!TakeToken(token)) throw Expected($"'{token}'");
        }

        bool TakeToken(string token)
        {
            SkipSpace();
            return Take(token);
        }

        bool Take(string word)
        {
            if (Next != word[0] || string.CompareOrdinal(text, position, word, 0, word.Length) != 0) return false;
            position += word.Length;
            return true;
        }

        void SkipSpace()
        {
            while (char.IsWhiteSpace(Next)) position++;
        }

        FormatException Expected(string description) =>
            new FormatException($"Expected {description} at column {position + 1}.");
    }
}

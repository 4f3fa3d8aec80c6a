// Runs the adapter on standard input and output. Leave this file out of a Unity or Godot project.

using System;
using System.IO;
using System.Text;

namespace MotionConformance
{
    public static class Program
    {
        public static void Main()
        {
            // Not Console.In and Console.Out, which use the console's code page on Windows.
            var utf8 = new UTF8Encoding(encoderShouldEmitUTF8Identifier: false);
            using var input = new StreamReader(Console.OpenStandardInput(), utf8);
            using var output = new StreamWriter(Console.OpenStandardOutput(), utf8);
            // Standard output belongs to the protocol, so Console.WriteLine goes to the log.
            Console.SetOut(Console.Error);
            Adapter.Serve(input, output);
        }
    }
}

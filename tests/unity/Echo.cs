using System;
using System.IO;
using MotionConformance;

// Reads each line with the package's JSON code and writes it back.
static class Echo
{
    static void Main()
    {
        var input = new StreamReader(Console.OpenStandardInput());
        for (var line = input.ReadLine(); line != null; line = input.ReadLine())
        {
            try
            {
                Console.WriteLine(JsonWriter.Write(JsonReader.Read(line)));
            }
            catch (FormatException error)
            {
                Console.WriteLine(JsonWriter.Write(new JsonObject { ["refused"] = error.Message }));
            }
        }
    }
}

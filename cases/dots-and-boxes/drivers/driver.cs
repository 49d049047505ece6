// Calls DnB.DotsAndBoxes on the case and writes the scores to descriptor 3.
namespace JudgeHarness
{
    using System;
    using System.IO;
    using System.Reflection;

    static class Driver
    {
        const BindingFlags AnyMethod = BindingFlags.Public | BindingFlags.NonPublic |
                                       BindingFlags.Static | BindingFlags.Instance;

        // By reflection, since the namespace is the solution's to choose.
        static MethodInfo FindFunction()
        {
            foreach (Type type in typeof(Driver).Assembly.GetTypes())
            {
                if (type.Name != "DnB") continue;
                Type[] parameters = { typeof(int[][]) };
                var method = type.GetMethod("DotsAndBoxes", AnyMethod, null, parameters, null);
                if (method != null) return method;
            }
            return null;
        }

        static int[][] ReadMoves()
        {
            string[] lines = File.ReadAllLines("/dev/stdin");
            return Array.ConvertAll(lines, line => Array.ConvertAll(line.Split(' '), int.Parse));
        }

        static int Fail(string reason)
        {
            Console.Error.WriteLine("driver: " + reason);
            return 1;
        }

        static int Main()
        {
            MethodInfo function = FindFunction();
            if (function == null) return Fail("no class DnB has a method DotsAndBoxes(int[][])");
            object result;
            try
            {
                Type type = function.ReflectedType;
                object owner = function.IsStatic ? null : Activator.CreateInstance(type, true);
                result = function.Invoke(owner, new object[] { ReadMoves() });
            }
            catch (TargetInvocationException thrown)
            {
                Console.Error.WriteLine(thrown.InnerException);
                return 1;
            }
            if (result == null) return 0;

            var scores = result as int[];
            if (scores == null) return Fail($"DotsAndBoxes must return int[], not \"{result}\"");
            int count = scores.Length;
            if (count != 2) return Fail($"DotsAndBoxes must return 2 scores, not {count}");
            File.WriteAllText("/dev/fd/3", scores[0] + " " + scores[1] + "\n");
            return 0;
        }
    }
}

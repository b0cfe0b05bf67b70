using System;
using System.Linq;
using System.Reflection;

namespace Throng.Tests
{
    internal static class Program
    {
        private static int Main(string[] args)
        {
            switch (args.FirstOrDefault())
            {
                case "test":
                    (LiveWorld.Url, LiveWorld.Token) = (args[1], args[2]);
                    return RunTests();
                case "conformance":
                    new ConformanceDriver().Serve();
                    return 0;
                case "frame-time":
                    FrameTime.Report(args[1]);
                    return 0;
                default:
                    Console.Error.WriteLine("usage: test URL TOKEN | conformance | frame-time RECORDING");
                    return 2;
            }
        }

        /// <summary>A test is a public method of a class named ...Test. Each gets an instance of its own.</summary>
        private static int RunTests()
        {
            var tests = typeof(Program).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Test"))
                .SelectMany(type => type.GetMethods().Where(method => method.DeclaringType == type))
                .ToList();
            int failed = 0;
            foreach (MethodInfo test in tests)
            {
                object instance = Activator.CreateInstance(test.DeclaringType!)!;
                using var cleanUp = instance as IDisposable;
                try
                {
                    test.Invoke(instance, null);
                }
                catch (TargetInvocationException error)
                {
                    failed++;
                    Console.WriteLine($"FAILED {test.Name}: {error.InnerException}");
                }
            }
            Console.WriteLine($"{tests.Count - failed} passed, {failed} failed");
            return Math.Min(failed, 1);
        }
    }
}

using System;
using System.Collections.Generic;

namespace Throng.Tests
{
    internal static class Check
    {
        public static void Equal<T>(T expected, T actual) =>
            Require(EqualityComparer<T>.Default.Equals(expected, actual), $"expected {expected}, but got {actual}");

        public static void Near(double expected, double actual) =>
            Require(Math.Abs(expected - actual) < 1e-6, $"expected {expected}, but got {actual}");

        public static void Contains(string part, string? text) =>
            Require(text != null && text.Contains(part), $"expected '{part}' in '{text}'");

        public static T Throws<T>(Action action) where T : Exception
        {
            try
            {
                action();
            }
            catch (T expected)
            {
                return expected;
            }
            throw new Exception($"expected a {typeof(T).Name}");
        }

        public static void Require(bool holds, string otherwise)
        {
            if (!holds) throw new Exception(otherwise);
        }
    }
}

using System;
using System.Diagnostics;
using System.Threading;
using System.Threading.Tasks;

namespace Throng.Tests
{
    /// <summary>Stands for a game's loop.</summary>
    internal static class Polling
    {
        private static readonly Stopwatch Clock = Stopwatch.StartNew();

        public static double Now => Clock.Elapsed.TotalSeconds;

        /// <summary>
        /// Polls until the condition holds. With <paramref name="at"/> the game's clock stands still.
        /// </summary>
        public static void Until(this Feed feed, Func<bool> condition, double? at = null)
        {
            for (double deadline = Now + 100; !condition(); Thread.Sleep(1))
            {
                if (Now > deadline) throw new TimeoutException($"the feed is {feed.Status}, at tick {feed.Tick}");
                feed.Poll(at ?? Now);
            }
        }

        public static T Await<T>(this Feed feed, Task<T> task)
        {
            feed.Await((Task)task);
            return task.Result;
        }

        public static void Await(this Feed feed, Task task)
        {
            feed.Until(() => task.IsCompleted);
            task.GetAwaiter().GetResult();
        }

        /// <summary>Connects, and gives the reason if that failed.</summary>
        public static string? TryConnect(this Feed feed)
        {
            string? failure = null;
            feed.StatusChanged += (_, reason) => failure = reason;
            feed.Connect();
            feed.Until(() => feed.Status != FeedStatus.Connecting);
            return failure;
        }
    }
}

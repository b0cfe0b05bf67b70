using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text;

namespace Throng.Tests
{
    /// <summary>
    /// Times the client on a recording made by ClientFrameTimes: a hello, then a line of parts for each frame.
    /// </summary>
    internal static class FrameTime
    {
        public static void Report(string recording)
        {
            string[] lines = File.ReadAllLines(recording);
            Packet hello = Packet(PacketKind.Text, Encoding.UTF8.GetBytes(lines[0]));
            Packet[][] frames = lines.Skip(1)
                .Select(line => line.Split(' ').Select(Convert.FromBase64String))
                .Select(parts => parts.Select(part => Packet(PacketKind.Binary, part)).ToArray())
                .ToArray();
            // Warms the JIT up.
            for (var warming = Stopwatch.StartNew(); warming.Elapsed.TotalSeconds < 3;) Play(hello, frames);
            Console.WriteLine(Play(hello, frames));
        }

        /// <summary>What a game asks of the client to draw once.</summary>
        public static double Draw(Feed feed, double now)
        {
            double gameTick = feed.GameTickAt(now);
            double sum = 0;
            foreach (Agent agent in feed.Agents)
            {
                sum += agent.PositionAt(now).X + agent.FacingAt(now);
                for (int i = 0; i < agent.AnimationCount; i++) sum += agent.AnimationAt(i, gameTick).Frame;
                for (int i = 0; i < agent.EffectCount; i++) sum += agent.EffectAt(i, gameTick).Stacks;
            }
            return sum;
        }

        private static string Play(Packet hello, Packet[][] frames)
        {
            var connection = new Recorded();
            var feed = new Feed(new FeedOptions { Open = (_, _) => connection });
            var (applying, drawing) = (new Stopwatch(), new Stopwatch());
            feed.Connect();
            connection.Packets.Enqueue(hello);
            for (int i = 0; i < frames.Length; i++)
            {
                foreach (Packet part in frames[i]) connection.Packets.Enqueue(part);
                // The first frame brings every agent whole, and is not timed.
                if (i > 0) applying.Start();
                feed.Poll(i / 30.0);
                applying.Stop();
                if (i > 0) drawing.Start();
                Check.Require(Draw(feed, (i + 0.5) / 30) != 0, "nothing was drawn");
                drawing.Stop();
            }
            string Mean(Stopwatch watch) => $"{watch.Elapsed.TotalMilliseconds / (frames.Length - 1):F3} ms";
            return $"C#: {feed.Agents.Count} agents, {Mean(applying)} to apply a frame, {Mean(drawing)} to draw";
        }

        private static Packet Packet(PacketKind kind, byte[] bytes) =>
            new Packet { Kind = kind, Bytes = bytes, Length = bytes.Length };

        private sealed class Recorded : IConnection
        {
            public readonly Queue<Packet> Packets = new Queue<Packet>();

            public Packet? Receive() => Packets.TryDequeue(out var packet) ? packet : null;

            public void Recycle(Packet packet) { }

            public void Send(string text) => throw new NotSupportedException();

            public void Dispose() { }
        }
    }
}

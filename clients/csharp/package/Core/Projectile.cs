#nullable enable

using System;
using Newtonsoft.Json.Linq;

namespace Throng
{
    /// <summary>A shot, whose straight flight is derived from the event that fired it.</summary>
    public sealed class Projectile
    {
        private readonly Vec origin;
        private readonly double firstTick;
        private readonly double tickRate;

        internal Projectile(in FeedEvent fired, double tickRate)
        {
            JObject fields = fired.Details!;
            (Id, Kind, Source) = ((long)fields["projectile"]!, (string?)fields["kind"], fired.Source);
            (origin, Velocity) = (Vec.FromJson(fields["position"]!), Vec.FromJson(fields["velocity"]!));
            (firstTick, this.tickRate) = ((double)fields["game_tick"]!, tickRate);
            LastTick = firstTick + (double)fields["range"]! / Velocity.Length * tickRate;
        }

        public long Id { get; }
        public string? Kind { get; }
        public long? Source { get; }
        public Vec Velocity { get; }

        /// <summary>The game tick on which it reaches its range. It may have a fraction.</summary>
        public double LastTick { get; }

        public Vec PositionAt(double gameTick) =>
            origin + Velocity * (Math.Max(0, Math.Min(gameTick, LastTick) - firstTick) / tickRate);
    }
}

#nullable enable

using System;
using System.Collections.Generic;
using Newtonsoft.Json.Linq;

namespace Throng
{
    /// <summary>An agent as of the last frame, and the means to draw it between frames.</summary>
    public sealed class Agent
    {
        internal readonly List<AnimationLayer> Layers = new List<AnimationLayer>();
        internal readonly List<Effect> Effects = new List<Effect>();
        internal long AnimatedTick, EffectsTick;

        // In hundredths, as they are sent, so that sums of deltas stay exact.
        internal long X, Y, VelocityX, VelocityY, Angle;
        internal long? Z, VelocityZ;

        private readonly double tickRate;
        private JObject? published;
        private Vec from;
        private Glide move;
        private double fromFacing;
        private Glide turn;

        internal Agent(long id, double tickRate)
        {
            (Id, this.tickRate) = (id, tickRate);
        }

        public long Id { get; }
        public string Archetype { get; internal set; } = "";
        public string Team { get; internal set; } = "";
        public Vec Position => new Vec(X / 100.0, Y / 100.0, Z / 100.0);
        public Vec Velocity => new Vec(VelocityX / 100.0, VelocityY / 100.0, VelocityZ / 100.0);

        /// <summary>Radians from +X toward +Y.</summary>
        public double Facing => Angle / 100.0;

        public double Radius { get; internal set; }
        public double Hp { get; internal set; }
        public double MaxHp { get; internal set; }
        public bool Dead { get; internal set; }
        public bool Invulnerable { get; internal set; }

        /// <summary>It is far from every player, and stands still.</summary>
        public bool Dormant { get; internal set; }

        /// <summary>The hit flash's strength; 0 when it is off.</summary>
        public double Flash { get; internal set; }

        public string? State { get; internal set; }
        public string? Task { get; internal set; }
        public string? Action { get; internal set; }

        /// <summary>The variables that its archetype publishes. A change replaces the object.</summary>
        public JObject Published
        {
            get => published ??= new JObject();
            internal set => published = value;
        }

        /// <summary>Yours: whatever stands for this agent in your game.</summary>
        public object? Tag { get; set; }

        public int AnimationCount => Layers.Count;

        /// <summary>One of its layers as of a game tick, which may have a fraction.</summary>
        public AnimationLayer AnimationAt(int index, double gameTick) =>
            Layers[index].After(Math.Max(0, gameTick - AnimatedTick) / tickRate);

        public int EffectCount => Effects.Count;

        /// <summary>One of its status effects, counted down to a game tick.</summary>
        public Effect EffectAt(int index, double gameTick) =>
            Effects[index].After(Math.Max(0, gameTick - EffectsTick) / tickRate);

        /// <summary>
        /// Where to draw it, about one frame behind, on the clock that <see cref="Feed.Poll"/> is given.
        /// </summary>
        public Vec PositionAt(double now)
        {
            Vec to = Position;
            return to + (from - to) * move.Remaining(now);
        }

        /// <summary>The facing to draw. It turns the shorter way round.</summary>
        public double FacingAt(double now)
        {
            double left = turn.Remaining(now);
            return left == 0 ? Facing : Facing + Math.IEEERemainder(fromFacing - Facing, 2 * Math.PI) * left;
        }

        /// <summary>Comes before a move, so that the agent sets off from where it is drawn and never jumps.</summary>
        internal void BeginMove(Glide glide) => (from, move) = (PositionAt(glide.Start), glide);

        internal void BeginTurn(Glide glide) => (fromFacing, turn) = (FacingAt(glide.Start), glide);
    }
}

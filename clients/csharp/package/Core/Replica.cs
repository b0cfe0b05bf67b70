#nullable enable

using System;
using System.Collections.Generic;

namespace Throng
{
    /// <summary>The client's copy of its view, and what the last frame did to it.</summary>
    internal sealed class Replica
    {
        private const double LongestGlide = 1;

        public readonly IdList<Agent> Agents = new IdList<Agent>(agent => agent.Id);
        public readonly IdList<Projectile> Projectiles = new IdList<Projectile>(projectile => projectile.Id);
        public readonly List<Agent> Entered = new List<Agent>();
        public readonly List<Agent> Left = new List<Agent>();
        public readonly List<FeedEvent> Events = new List<FeedEvent>();
        public readonly OpenTasks Tasks = new OpenTasks();

        private readonly FrameDecoder decoder = new FrameDecoder();
        private Glide glide;
        private long lastGap;
        private double fromGameTick;

        public double TickRate { get; private set; }
        public long Tick { get; private set; }
        public long GameTick { get; private set; }
        public bool Paused { get; private set; }
        public bool Missed { get; private set; }

        public double GameTickAt(double now) => GameTick + (fromGameTick - GameTick) * glide.Remaining(now);

        public void BeginConnection(double tickRate)
        {
            TickRate = tickRate;
            decoder.ClearTables();
        }

        /// <summary>Applies all the parts of one frame.</summary>
        public void Apply(List<FramePart> parts, double now)
        {
            FramePart last = parts[parts.Count - 1];
            bool reset = parts[0].Reset;
            Entered.Clear();
            Left.Clear();
            Events.Clear();
            if (reset)
            {
                Left.AddRange(Agents);
                Agents.Clear();
            }
            fromGameTick = reset ? last.GameTick : GameTickAt(now);
            // The longer of the last two gaps, so that uneven frames do not make agents stutter.
            long gap = reset ? 1 : Math.Max(1, last.Tick - Tick);
            glide = new Glide(now, Math.Min(LongestGlide, Math.Max(gap, lastGap) / TickRate));
            (lastGap, Tick, GameTick, Paused, Missed) = (gap, last.Tick, last.GameTick, last.Paused, false);
            List<FeedEvent>? listed = null;
            foreach (FramePart part in parts)
            {
                Missed |= part.Missed;
                decoder.ExtendTables(part);
                ApplyColumns(part.Body);
                ApplyAgents(part.Body);
                for (Wire wire = part.Body; wire.Seek(16);) Events.Add(decoder.ReadEvent(wire.Nested()));
                Wire body = part.Body;
                if (body.Seek(20)) ReadOpenTasks(body.Nested(), listed ??= new List<FeedEvent>());
            }
            TrackProjectiles();
            Tasks.Update(Events, listed, Missed, last.Next, Tick);
        }

        private void ReadOpenTasks(Wire list, List<FeedEvent> listed)
        {
            while (list.Seek(1)) listed.Add(decoder.ReadEvent(list.Nested()));
        }

        private void TrackProjectiles()
        {
            foreach (FeedEvent each in Events)
            {
                if (each.Type == "projectile_fired") Projectiles.Add(new Projectile(each, TickRate));
                else if (each.Type == "projectile_ended") Projectiles.Remove((long)each.Details!["projectile"]!);
            }
            // One whose end was missed, as after a change of view, goes once it has flown its range.
            foreach (Projectile projectile in Projectiles)
            {
                if (projectile.LastTick < GameTick) Projectiles.Remove(projectile.Id);
            }
            Projectiles.Settle();
        }

        private void ApplyColumns(Wire frame)
        {
            for (var positions = new Column(frame, 11); positions.MoveNext();)
            {
                Agent agent = Agents.At(positions.Place);
                agent.BeginMove(glide);
                agent.X += positions.Delta();
                agent.Y += positions.Delta();
            }
            for (var velocities = new Column(frame, 12); velocities.MoveNext();)
            {
                Agent agent = Agents.At(velocities.Place);
                agent.VelocityX += velocities.Delta();
                agent.VelocityY += velocities.Delta();
            }
            for (var facings = new Column(frame, 13); facings.MoveNext();)
            {
                Agent agent = Agents.At(facings.Place);
                agent.BeginTurn(glide);
                agent.Angle += facings.Delta();
            }
            for (var heights = new Column(frame, 18); heights.MoveNext();)
            {
                Agent agent = Agents.At(heights.Place);
                agent.BeginMove(glide);
                agent.Z += heights.Delta();
            }
            for (var climbs = new Column(frame, 19); climbs.MoveNext();)
            {
                Agents.At(climbs.Place).VelocityZ += climbs.Delta();
            }
        }

        private void ApplyAgents(Wire frame)
        {
            for (Wire wire = frame; wire.Seek(14);)
            {
                Wire fields = wire.Nested();
                Wire id = fields;
                id.Seek(1);
                decoder.ReadAgent(fields, FindOrEnter(id.Varint()), GameTick);
            }
            for (Wire wire = frame; wire.Seek(15);)
            {
                for (Wire gone = wire.Nested(); gone.HasMore;)
                {
                    if (Agents.Find(gone.Varint()) is not Agent agent) continue;
                    Left.Add(agent);
                    Agents.Remove(agent.Id);
                }
            }
            Agents.Settle();
        }

        private Agent FindOrEnter(long id)
        {
            if (Agents.Find(id) is Agent held) return held;
            var agent = new Agent(id, TickRate);
            Agents.Add(agent);
            Entered.Add(agent);
            return agent;
        }
    }
}

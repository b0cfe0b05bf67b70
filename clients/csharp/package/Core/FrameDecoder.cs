#nullable enable

using System.Collections.Generic;

namespace Throng
{
    /// <summary>
    /// Reads the messages within a Frame of feed.proto, with one connection's tables of names and clips.
    /// </summary>
    internal sealed class FrameDecoder
    {
        private readonly List<string> names = new List<string>();
        private readonly List<AnimationLayer> clips = new List<AnimationLayer>();

        public void ClearTables()
        {
            names.Clear();
            clips.Clear();
        }

        public void ExtendTables(in FramePart part)
        {
            if (part.ClearTables) ClearTables();
            for (Wire wire = part.Body; wire.Seek(9);) names.Add(wire.Text());
            for (Wire wire = part.Body; wire.Seek(10);) clips.Add(ReadClip(wire.Nested()));
        }

        public void ReadAgent(Wire wire, Agent agent, long gameTick)
        {
            while (wire.HasMore)
            {
                switch (wire.Field())
                {
                    case 2: ReadMotion(wire.Nested(), agent); break;
                    case 3: agent.Archetype = Name(wire.Varint()) ?? ""; break;
                    case 4: agent.Team = Name(wire.Varint()) ?? ""; break;
                    case 5: agent.State = Name(wire.Varint()); break;
                    case 6: agent.Task = Name(wire.Varint()); break;
                    case 7: agent.Action = Name(wire.Varint()); break;
                    case 8: agent.Radius = wire.Double(); break;
                    case 9: agent.Hp = wire.Double(); break;
                    case 10: agent.MaxHp = wire.Double(); break;
                    case 11: agent.Dead = wire.Bool(); break;
                    case 12: agent.Invulnerable = wire.Bool(); break;
                    case 13: agent.Flash = wire.Double(); break;
                    case 14: ReadLayers(wire.Nested(), agent, gameTick); break;
                    case 15: agent.Published = Json.Read(wire.Text()); break;
                    case 16: ReadEffects(wire.Nested(), agent, gameTick); break;
                    case 17: agent.Dormant = wire.Bool(); break;
                    default: wire.Skip(); break;
                }
            }
        }

        public FeedEvent ReadEvent(Wire wire)
        {
            var read = new FeedEvent { Type = "" };
            while (wire.HasMore)
            {
                switch (wire.Field())
                {
                    case 1: read.Seq = wire.Varint(); break;
                    case 2: read.Tick = wire.Varint(); break;
                    case 3: read.Type = Name(wire.Varint()) ?? ""; break;
                    case 4: read.Agent = wire.Varint(); break;
                    case 5: read.Amount = wire.Double(); break;
                    case 6: read.Hp = wire.Double(); break;
                    case 7: read.Source = wire.Varint(); break;
                    case 8: read.Request = wire.Varint(); break;
                    case 9: read.Details = Json.Read(wire.Text()); break;
                    default: wire.Skip(); break;
                }
            }
            if (read.Source == 0) read.Source = null;
            return read;
        }

        private string? Name(long number) => number == 0 ? null : names[(int)number - 1];

        private static void ReadMotion(Wire wire, Agent agent)
        {
            while (wire.HasMore)
            {
                switch (wire.Field())
                {
                    case 1: agent.X = wire.Signed(); break;
                    case 2: agent.Y = wire.Signed(); break;
                    case 3: agent.VelocityX = wire.Signed(); break;
                    case 4: agent.VelocityY = wire.Signed(); break;
                    case 5: agent.Angle = wire.Signed(); break;
                    case 6: agent.Z = wire.Signed(); break;
                    case 7: agent.VelocityZ = wire.Signed(); break;
                    default: wire.Skip(); break;
                }
            }
        }

        private void ReadEffects(Wire list, Agent agent, long gameTick)
        {
            agent.EffectsTick = gameTick;
            agent.Effects.Clear();
            while (list.Seek(1))
            {
                var effect = new Effect { Name = "" };
                for (Wire wire = list.Nested(); wire.HasMore;)
                {
                    switch (wire.Field())
                    {
                        case 1: effect.Name = Name(wire.Varint()) ?? ""; break;
                        case 2: effect.Remaining = wire.Double(); break;
                        case 3: effect.Stacks = (int)wire.Varint(); break;
                        default: wire.Skip(); break;
                    }
                }
                agent.Effects.Add(effect);
            }
        }

        private void ReadLayers(Wire wire, Agent agent, long gameTick)
        {
            agent.AnimatedTick = gameTick;
            agent.Layers.Clear();
            while (wire.Seek(1)) agent.Layers.Add(ReadLayer(wire.Nested()));
        }

        private AnimationLayer ReadLayer(Wire wire)
        {
            Wire clip = wire;
            clip.Seek(1);
            AnimationLayer layer = clips[(int)clip.Varint() - 1];
            while (wire.HasMore)
            {
                switch (wire.Field())
                {
                    case 2: layer.Frame = wire.Double(); break;
                    case 3: layer.Weight = wire.Double(); break;
                    case 4: layer.Playing = wire.Bool(); break;
                    case 5: layer.Playback = wire.Varint(); break;
                    default: wire.Skip(); break;
                }
            }
            return layer;
        }

        private static AnimationLayer ReadClip(Wire wire)
        {
            var clip = new AnimationLayer { Action = "" };
            while (wire.HasMore)
            {
                switch (wire.Field())
                {
                    case 1: clip.Layer = (int)wire.Varint(); break;
                    case 2: clip.Action = wire.Text(); break;
                    case 3: clip.Start = wire.Double(); break;
                    case 4: clip.End = wire.Double(); break;
                    case 5: clip.Fps = wire.Double(); break;
                    case 6: clip.Speed = wire.Double(); break;
                    case 7: clip.Mode = (ClipMode)wire.Varint(); break;
                    case 8: clip.BlendIn = wire.Double(); break;
                    default: wire.Skip(); break;
                }
            }
            return clip;
        }
    }
}

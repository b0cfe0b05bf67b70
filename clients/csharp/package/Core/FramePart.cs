#nullable enable

namespace Throng
{
    /// <summary>
    /// A binary message of the feed: the plain fields of feed.proto's Frame, and its bytes for the rest.
    /// </summary>
    internal readonly struct FramePart
    {
        public readonly Packet Packet;
        public readonly long Tick, GameTick, Next, Number;
        public readonly bool Paused, Reset, Last, Missed, ClearTables;

        public FramePart(Packet packet) : this()
        {
            Packet = packet;
            for (Wire wire = Body; wire.HasMore;)
            {
                switch (wire.Field())
                {
                    case 1: Tick = wire.Varint(); break;
                    case 2: GameTick = wire.Varint(); break;
                    case 3: Paused = wire.Bool(); break;
                    case 4: Reset = wire.Bool(); break;
                    case 5: Last = wire.Bool(); break;
                    case 6: Missed = wire.Bool(); break;
                    case 7: Next = wire.Varint(); break;
                    case 8: ClearTables = wire.Bool(); break;
                    case 17: Number = wire.Varint(); break;
                    default: wire.Skip(); break;
                }
            }
        }

        public Wire Body => new Wire(Packet.Bytes, 0, Packet.Length);
    }
}

#nullable enable

namespace Throng
{
    /// <summary>Walks feed.proto's Column: the places of the agents that changed, and their deltas.</summary>
    internal struct Column
    {
        private Wire gaps, mask, deltas;
        private int bits, maskEnd;

        public Column(Wire frame, int field) : this()
        {
            Place = -1;
            if (!frame.Seek(field)) return;
            for (Wire wire = frame.Nested(); wire.HasMore;)
            {
                switch (wire.Field())
                {
                    case 1: gaps = wire.Nested(); break;
                    case 2: mask = wire.Nested(); break;
                    case 3: deltas = wire.Nested(); break;
                    default: wire.Skip(); break;
                }
            }
        }

        public int Place { get; private set; }

        public long Delta() => deltas.Signed();

        public bool MoveNext()
        {
            if (gaps.HasMore)
            {
                Place += (int)gaps.Varint() + 1;
                return true;
            }
            while (bits != 0 || mask.HasMore)
            {
                if (++Place == maskEnd) (bits, maskEnd) = (mask.Byte(), maskEnd + 8);
                int bit = 1 << (Place & 7);
                if ((bits & bit) == 0) continue;
                bits ^= bit;
                return true;
            }
            return false;
        }
    }
}

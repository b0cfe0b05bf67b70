#nullable enable

using System;
using System.IO;
using System.Text;

namespace Throng
{
    /// <summary>A cursor in one protobuf message. A copy reads on by itself.</summary>
    internal struct Wire
    {
        private readonly byte[] bytes;
        private readonly int end;
        private int at;
        private int wireType;

        public Wire(byte[] bytes, int at, int end)
        {
            (this.bytes, this.at, this.end, wireType) = (bytes, at, end, 0);
        }

        public readonly bool HasMore => at < end;

        /// <summary>The next field's number. Read or skip its value next.</summary>
        public int Field()
        {
            long tag = Varint();
            wireType = (int)tag & 7;
            return (int)(tag >> 3);
        }

        /// <summary>Goes to the next value of a field, if it has one.</summary>
        public bool Seek(int field)
        {
            while (HasMore)
            {
                if (Field() == field) return true;
                Skip();
            }
            return false;
        }

        public void Skip()
        {
            if (wireType == 0) Varint();
            else Take(wireType == 2 ? Varint() : wireType == 1 ? 8 : 4);
        }

        public byte Byte() => bytes[Take(1)];

        public long Varint()
        {
            long value = 0;
            for (int shift = 0; ; shift += 7)
            {
                byte next = Byte();
                value |= (long)(next & 127) << shift;
                if (next < 128) return value;
            }
        }

        public long Signed()
        {
            long zigzag = Varint();
            return (long)((ulong)zigzag >> 1) ^ -(zigzag & 1);
        }

        public bool Bool() => Varint() != 0;

        public double Double() => BitConverter.ToDouble(bytes, Take(8));

        /// <summary>A nested message, a packed list or plain bytes.</summary>
        public Wire Nested()
        {
            int start = Take(Varint());
            return new Wire(bytes, start, at);
        }

        public string Text()
        {
            int start = Take(Varint());
            return Encoding.UTF8.GetString(bytes, start, at - start);
        }

        private int Take(long count)
        {
            if (count < 0 || count > end - at) throw new InvalidDataException("a frame ends within a field");
            at += (int)count;
            return at - (int)count;
        }
    }
}

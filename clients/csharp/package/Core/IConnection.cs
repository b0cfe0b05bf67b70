#nullable enable

using System;

namespace Throng
{
    /// <summary>
    /// One WebSocket, which begins to open when it is made. Only the thread that polls the feed calls it.
    /// </summary>
    public interface IConnection : IDisposable
    {
        /// <summary>The next message, or null if none waits. The last one is <see cref="PacketKind.Closed"/>.</summary>
        Packet? Receive();

        /// <summary>Hands back a packet that has been read, to be filled again.</summary>
        void Recycle(Packet packet);

        void Send(string text);
    }

    public enum PacketKind
    {
        Text,
        Binary,
        Closed,
    }

    /// <summary>A whole message, or the end of the connection with its reason in UTF-8.</summary>
    public sealed class Packet
    {
        public PacketKind Kind { get; set; }
        public byte[] Bytes { get; set; } = Array.Empty<byte>();
        public int Length { get; set; }

        /// <summary>The WebSocket's close code, if the server sent one.</summary>
        public int? CloseCode { get; set; }
    }
}

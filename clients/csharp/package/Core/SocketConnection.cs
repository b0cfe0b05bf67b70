#nullable enable

using System;
using System.Collections.Generic;
using System.Net.WebSockets;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Throng
{
    /// <summary>Reads a socket on the thread pool, into buffers that are used again.</summary>
    internal sealed class SocketConnection : IConnection
    {
        // With this many unread, reading stops. The server then sends fewer frames, each spanning the gap.
        private const int MostWaiting = 64;
        private static readonly TimeSpan HandshakeTimeout = TimeSpan.FromSeconds(30);

        private readonly ClientWebSocket socket = new ClientWebSocket();
        private readonly CancellationTokenSource disposed = new CancellationTokenSource();
        private readonly SemaphoreSlim room = new SemaphoreSlim(MostWaiting);
        private readonly Queue<Packet> inbox = new Queue<Packet>(MostWaiting + 1);
        private readonly Stack<Packet> spare = new Stack<Packet>(MostWaiting);
        private Task sending = Task.CompletedTask;

        public SocketConnection(Task<Uri> address, string? token)
        {
            Task.Run(() => Run(address, token));
        }

        public Packet? Receive()
        {
            lock (inbox)
            {
                if (inbox.Count == 0) return null;
                room.Release();
                return inbox.Dequeue();
            }
        }

        public void Recycle(Packet packet)
        {
            lock (spare) spare.Push(packet);
        }

        public void Send(string text) => sending = SendAfter(sending, Encoding.UTF8.GetBytes(text));

        public void Dispose() => _ = CloseAfterSending();

        private async Task SendAfter(Task earlier, byte[] text)
        {
            await earlier.ConfigureAwait(false);
            try
            {
                await socket.SendAsync(new ArraySegment<byte>(text), WebSocketMessageType.Text, true, default)
                    .ConfigureAwait(false);
            }
            catch (Exception)
            {
                // The reader then fails too, and reports the loss.
                socket.Abort();
            }
        }

        /// <summary>A game's last commands, such as despawning its player, get a moment to leave.</summary>
        private async Task CloseAfterSending()
        {
            await Task.WhenAny(SayGoodbye(), Task.Delay(1000)).ConfigureAwait(false);
            disposed.Cancel();
            socket.Dispose();
        }

        private async Task SayGoodbye()
        {
            await sending.ConfigureAwait(false);
            if (socket.State != WebSocketState.Open && socket.State != WebSocketState.CloseReceived) return;
            await socket.CloseAsync(WebSocketCloseStatus.NormalClosure, "", default).ConfigureAwait(false);
        }

        private async Task Run(Task<Uri> address, string? token)
        {
            string reason;
            try
            {
                await Open(await address.ConfigureAwait(false), token).ConfigureAwait(false);
                await ReadUntilClosed().ConfigureAwait(false);
                reason = socket.CloseStatusDescription ?? "";
            }
            catch (Exception error)
            {
                reason = error.Message;
            }
            byte[] text = Encoding.UTF8.GetBytes(reason);
            int? code = (int?)socket.CloseStatus;
            Post(new Packet { Kind = PacketKind.Closed, Bytes = text, Length = text.Length, CloseCode = code });
        }

        private async Task Open(Uri address, string? token)
        {
            if (!string.IsNullOrEmpty(token)) socket.Options.SetRequestHeader("Authorization", "Bearer " + token);
            using var timeout = CancellationTokenSource.CreateLinkedTokenSource(disposed.Token);
            timeout.CancelAfter(HandshakeTimeout);
            try
            {
                await socket.ConnectAsync(address, timeout.Token).ConfigureAwait(false);
            }
            catch (WebSocketException)
            {
                // A socket hides why it was refused. A plain request to its address throws with the cause.
                var plain = new UriBuilder(address) { Scheme = address.Scheme == "wss" ? "https" : "http" };
                await Rest.Get(plain.Uri, token, timeout.Token).ConfigureAwait(false);
                throw;
            }
        }

        private async Task ReadUntilClosed()
        {
            while (true)
            {
                await room.WaitAsync(disposed.Token).ConfigureAwait(false);
                Packet packet;
                lock (spare) packet = spare.Count > 0 ? spare.Pop() : new Packet();
                packet.Length = 0;
                for (bool isWhole = false; !isWhole;)
                {
                    var free = FreeSpace(packet);
#if NETSTANDARD2_1 || NETCOREAPP
                    var read = await socket.ReceiveAsync(free.AsMemory(), default).ConfigureAwait(false);
#else
                    var read = await socket.ReceiveAsync(free, default).ConfigureAwait(false);
#endif
                    if (read.MessageType == WebSocketMessageType.Close) return;
                    packet.Kind = read.MessageType == WebSocketMessageType.Text ? PacketKind.Text : PacketKind.Binary;
                    packet.Length += read.Count;
                    isWhole = read.EndOfMessage;
                }
                Post(packet);
            }
        }

        private static ArraySegment<byte> FreeSpace(Packet packet)
        {
            byte[] bytes = packet.Bytes;
            if (packet.Length == bytes.Length) Array.Resize(ref bytes, Math.Max(64 * 1024, 2 * bytes.Length));
            packet.Bytes = bytes;
            return new ArraySegment<byte>(bytes, packet.Length, bytes.Length - packet.Length);
        }

        private void Post(Packet packet)
        {
            lock (inbox) inbox.Enqueue(packet);
        }
    }
}

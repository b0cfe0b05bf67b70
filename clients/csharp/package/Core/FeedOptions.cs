#nullable enable

using System;
using System.Linq;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Throng
{
    /// <summary>What a feed watches, and how it gets in.</summary>
    public sealed class FeedOptions
    {
        public string Url { get; set; } = "http://localhost:8080";
        public string World { get; set; } = "demo";
        public string? Token { get; set; }

        /// <summary>In place of a token. It is asked for a fresh ticket before every connection.</summary>
        public Func<Task<string>>? Ticket { get; set; }

        public View View { get; set; } = View.Everything;

        /// <summary>Frames a second; every tick by default.</summary>
        public double? Rate { get; set; }

        /// <summary>The last event seen; by default only new events arrive.</summary>
        public long? After { get; set; }

        /// <summary>Opens a socket to an address with a token. Replace it where ClientWebSocket is missing.</summary>
        public Func<Task<Uri>, string?, IConnection> Open { get; set; } =
            (address, token) => new SocketConnection(address, token);

        /// <summary>A copy for a feed to keep, without the spaces that pasting leaves.</summary>
        internal FeedOptions Tidied()
        {
            var copy = (FeedOptions)MemberwiseClone();
            (copy.Url, copy.World, copy.Token) = (Url.Trim().TrimEnd('/'), World.Trim(), Token?.Trim());
            return copy;
        }

        internal Uri Route(string route, string scheme = "http")
        {
            string path = $"/api/v1/worlds/{Uri.EscapeDataString(World)}/{route}";
            if (!Uri.TryCreate(Url + path, UriKind.Absolute, out var address)
                || address.Scheme is not ("http" or "https" or "ws" or "wss"))
            {
                throw new FeedException($"'{Url}' is not a server's address, such as http://localhost:8080");
            }
            return new UriBuilder(address) { Scheme = address.Scheme is "https" or "wss" ? scheme + "s" : scheme }.Uri;
        }

        internal async Task<Uri> FeedAddress()
        {
            JObject query = View.ToJson();
            if (Rate != null) query["rate"] = Rate;
            if (After != null) query["after"] = After;
            if (Ticket != null) query["ticket"] = await Ticket().ConfigureAwait(false);
            var pairs = query.Properties().Select(pair => $"&{pair.Name}={Uri.EscapeDataString((string)pair.Value!)}");
            return Route("feed?format=protobuf" + string.Concat(pairs), "ws");
        }
    }
}

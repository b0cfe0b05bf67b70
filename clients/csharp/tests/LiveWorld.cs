using System;
using System.Collections.Generic;
using System.Net.Http;
using Newtonsoft.Json.Linq;

namespace Throng.Tests
{
    /// <summary>A stepped world at 10 ticks a second on a real server, and a line to it that can fail.</summary>
    internal abstract class LiveWorld : IDisposable
    {
        private static readonly HttpClient Http = new HttpClient();
        private readonly List<Feed> feeds = new List<Feed>();

        protected LiveWorld()
        {
            Api("PUT", "/archetypes/cs-puppet", "{blackboard: {note: ''}, publish: [note]}");
            Create();
        }

        public static string Url { get; set; } = "";
        public static string Token { get; set; } = "";
        protected string Name { get; } = "cs-" + Guid.NewGuid();

        /// <summary>Turns the next packet into another, or into none.</summary>
        protected Func<Packet, Packet?>? Tamper { get; set; }

        public void Dispose()
        {
            feeds.ForEach(feed => feed.Dispose());
            Call("DELETE", "");
        }

        protected static JObject Api(string method, string path, string yaml = "")
        {
            var request = new HttpRequestMessage(new HttpMethod(method), $"{Url.TrimEnd('/')}/api/v1{path}");
            request.Headers.Add("Authorization", "Bearer " + Token);
            if (yaml != "") request.Content = new StringContent(yaml, null, "application/yaml");
            using HttpResponseMessage reply = Http.Send(request);
            string text = reply.Content.ReadAsStringAsync().Result;
            Check.Require(reply.IsSuccessStatusCode, text);
            return text == "" ? new JObject() : Json.Read(text);
        }

        protected void Create(string more = "") =>
            Api("POST", "/worlds", $"{{name: {Name}, clock: manual, tick_rate: 10, durable: false, {more}}}");

        protected JObject Call(string method, string path, string yaml = "") =>
            Api(method, $"/worlds/{Name}{path}", yaml);

        protected void Spawn(string more = "") => Call("POST", "/agents", $"{{archetype: cs-puppet, {more}}}");

        protected void Step(Feed feed, int ticks, double? at = null)
        {
            long tick = (long)Call("POST", "/step", $"ticks: {ticks}")["tick"]!;
            feed.Until(() => feed.Tick == tick, at);
        }

        protected Feed NewFeed(Action<FeedOptions>? change = null)
        {
            var options = new FeedOptions { Url = Url, World = Name, Token = Token };
            var open = options.Open;
            options.Open = (address, token) => new Line(this, open(address, token));
            change?.Invoke(options);
            feeds.Add(new Feed(options));
            return feeds[^1];
        }

        protected Feed Watch(Action<FeedOptions>? change = null)
        {
            Feed feed = NewFeed(change);
            Check.Equal(null, feed.TryConnect());
            return feed;
        }

        /// <summary>Breaks the connection. It stays down until the feed is next polled.</summary>
        protected void Cut(Feed feed)
        {
            Tamper = _ => new Packet { Kind = PacketKind.Closed };
            Check.Throws<FeedException>(() => feed.Await(feed.Ping()));
            Check.Equal(FeedStatus.Reconnecting, feed.Status);
        }

        private sealed class Line : IConnection
        {
            private readonly LiveWorld world;
            private readonly IConnection inner;

            public Line(LiveWorld world, IConnection inner)
            {
                (this.world, this.inner) = (world, inner);
            }

            public Packet? Receive()
            {
                Packet? packet = inner.Receive();
                if (packet == null || world.Tamper is not { } tamper) return packet;
                world.Tamper = null;
                return tamper(packet);
            }

            public void Recycle(Packet packet) => inner.Recycle(packet);

            public void Send(string text) => inner.Send(text);

            public void Dispose() => inner.Dispose();
        }
    }
}

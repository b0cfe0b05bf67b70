#nullable enable

using System;
using System.Collections.Generic;
using System.IO;
using System.Text;
using System.Threading.Tasks;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Throng
{
    public enum FeedStatus
    {
        Closed,
        Connecting,
        Open,
        Reconnecting,
    }

    /// <summary>
    /// One connection to one world. Use it from one thread: agents change, listeners run and answers arrive only
    /// within <see cref="Poll"/>.
    /// </summary>
    public sealed class Feed : IDisposable
    {
        private const double FirstRetry = 0.25;
        private const double LongestRetry = 5;
        private const int WorldDeleted = 1000;

        private readonly FeedOptions options;
        private readonly Replica replica = new Replica();
        private readonly Requests requests = new Requests();
        private readonly List<FramePart> parts = new List<FramePart>();
        private readonly Random jitter = new Random();
        private IConnection? connection;
        private long lastNumber;
        private string? lastError;
        private double retryDelay = FirstRetry;
        private double retryAt;
        private double now;
        private bool isPolling;
        private List<Exception>? thrown;

        public Feed(FeedOptions options)
        {
            this.options = options.Tidied();
        }

        /// <summary>An agent came into view. On a reconnection all leave and enter again.</summary>
        public event Action<Agent>? Entered;

        public event Action<Agent>? Left;

        /// <summary>Each event in view and each open remote task, once, also across a reconnection.</summary>
        public event Action<FeedEvent>? Event;

        /// <summary>Some events were lost. The agents are still right.</summary>
        public event Action? Missed;

        /// <summary>It reconnected to another world of the same name. Forget the ids that you kept.</summary>
        public event Action? Replaced;

        /// <summary>A frame has been applied, and its other listeners have run.</summary>
        public event Action? Frame;

        /// <summary>The new status, and why a connection ended or failed.</summary>
        public event Action<FeedStatus, string?>? StatusChanged;

        /// <summary>An error that answers no request.</summary>
        public event Action<FeedException>? Error;

        public IdList<Agent> Agents => replica.Agents;

        /// <summary>Those in the air that it has heard of.</summary>
        public IdList<Projectile> Projectiles => replica.Projectiles;

        public FeedStatus Status { get; private set; }

        /// <summary>Differs between two worlds that had the same name.</summary>
        public string? Instance { get; private set; }

        public long Tick => replica.Tick;
        public long GameTick => replica.GameTick;
        public double TickRate => replica.TickRate;
        public bool Paused => replica.Paused;

        /// <summary>Payload bytes received, over all connections.</summary>
        public long Bytes { get; private set; }

        /// <summary>The game tick to draw. It keeps step with <see cref="Agent.PositionAt"/>.</summary>
        public double GameTickAt(double now) => replica.GameTickAt(now);

        /// <summary>
        /// Begins to connect. If no frame comes the feed closes, with the reason; after one it reconnects.
        /// </summary>
        public void Connect()
        {
            Open();
            Status = FeedStatus.Connecting;
            Tell(StatusChanged, Status, null);
            RethrowOutsidePoll();
        }

        /// <summary>Closes it until the next <see cref="Connect"/>. The agents stay as they were.</summary>
        public void Dispose()
        {
            End(FeedStatus.Closed, "the feed was closed");
            RethrowOutsidePoll();
        }

        /// <summary>
        /// Applies what has arrived. What listeners throw is thrown at its end, so that nothing is lost.
        /// </summary>
        /// <param name="now">Seconds, on any clock that never goes back.</param>
        public void Poll(double now)
        {
            if (isPolling) throw new InvalidOperationException("Poll was called from within Poll");
            (this.now, isPolling) = (now, true);
            try
            {
                if (connection == null && Status == FeedStatus.Reconnecting && now >= retryAt) Open();
                while (connection?.Receive() is Packet packet) Receive(connection, packet);
            }
            catch (Exception error) when (error is InvalidDataException or JsonException)
            {
                Lose($"a message of the feed could not be read: {error.Message}");
            }
            finally
            {
                isPolling = false;
            }
            RethrowOutsidePoll();
        }

        /// <summary>
        /// Applies commands between two ticks. It fails if the batch is refused or the connection is down.
        /// </summary>
        public Task<BatchResult> Send(params JObject[] commands) => Send(commands, null);

        /// <summary>A retry with the same key applies nothing, and gets the first result.</summary>
        public Task<BatchResult> Send(IEnumerable<JObject> commands, string? idempotencyKey)
        {
            var batch = new List<JObject>(commands);
            replica.Tasks.NoteAnswers(batch);
            var message = new JObject { ["commands"] = new JArray(batch), ["idempotency_key"] = idempotencyKey };
            return Request("commands", message, answer => new BatchResult(answer));
        }

        /// <summary>Changes the view, for later connections too.</summary>
        public Task SetView(View view)
        {
            if (Status == FeedStatus.Open) return Request("view", view.ToJson(), _ => options.View = view);
            options.View = view;
            // A handshake that is under way still asks for the old view.
            if (connection != null) Open();
            return Task.CompletedTask;
        }

        /// <summary>The round trip in seconds, as finely as the feed is polled.</summary>
        public Task<double> Ping()
        {
            double sent = now;
            return Request("ping", new JObject(), _ => now - sent);
        }

        /// <summary>The level as it is now, over REST. A ticket does not allow this. It needs no polling.</summary>
        public Task<JObject> ReadLevel() => Rest.Get(options.Route("level"), options.Token);

        private Task<T> Request<T>(string type, JObject message, Func<JObject, T> read)
        {
            if (connection == null || Status != FeedStatus.Open)
            {
                return Task.FromException<T>(new FeedException("the feed is not connected"));
            }
            message["type"] = type;
            return requests.Send(connection, message, read);
        }

        private void Open()
        {
            HangUp("the connection was replaced");
            connection ??= options.Open(options.FeedAddress(), options.Token);
        }

        private void HangUp(string reason)
        {
            connection?.Dispose();
            (connection, lastNumber, lastError) = (null, 0, null);
            parts.Clear();
            requests.FailAll(reason);
        }

        private void End(FeedStatus status, string reason)
        {
            // The status changes first, since code that awaits a failed request may close or connect the feed.
            bool isNew = Status != status;
            Status = status;
            HangUp(reason);
            if (isNew && Status == status) Tell(StatusChanged, status, reason);
        }

        private void Lose(string reason, int? code = null)
        {
            retryAt = now + retryDelay * (0.5 + jitter.NextDouble() / 2);
            retryDelay = Math.Min(2 * retryDelay, LongestRetry);
            bool isFinal = Status == FeedStatus.Connecting || code == WorldDeleted;
            End(isFinal ? FeedStatus.Closed : FeedStatus.Reconnecting, reason);
        }

        private void Receive(IConnection from, Packet packet)
        {
            if (packet.Kind != PacketKind.Closed) Bytes += packet.Length;
            if (packet.Kind == PacketKind.Binary)
            {
                var part = new FramePart(packet);
                if (!IsNext(part.Number)) return;
                parts.Add(part);
                if (part.Last) ApplyFrame(from);
                return;
            }
            string text = Encoding.UTF8.GetString(packet.Bytes, 0, packet.Length);
            if (packet.Kind == PacketKind.Closed)
            {
                // Older runtimes hide the reason of close code 1013, which an error has given just before.
                Lose(lastError ?? (text == "" ? "the connection was lost" : text), packet.CloseCode);
                return;
            }
            from.Recycle(packet);
            JObject message = Json.Read(text);
            if (IsNext((long?)message["number"])) Handle(message);
        }

        /// <summary>Frames are differences, so none can be applied after a gap.</summary>
        private bool IsNext(long? number)
        {
            if (number == ++lastNumber) return true;
            Lose($"message {lastNumber} of the feed was lost");
            return false;
        }

        private void Handle(JObject message)
        {
            string? type = (string?)message["type"];
            if (type == "hello")
            {
                string? before = Instance;
                Instance = (string)message["instance"]!;
                replica.BeginConnection((double)message["tick_rate"]!);
                if (before == null || before == Instance) return;
                // The old world's event numbers would skip this one's first events.
                options.After = 0;
                Open();
                Projectiles.Clear();
                foreach (FeedEvent end in replica.Tasks.KeepOnly(Array.Empty<FeedEvent>(), 0, Tick)) Tell(Event, end);
                Tell(Replaced);
            }
            else if (!requests.Answer(message) && type == "error")
            {
                lastError = (string?)message["message"];
                Tell(Error, FeedException.From(message));
            }
        }

        /// <summary>Applies all parts before any listener runs, so that none sees half a frame.</summary>
        private void ApplyFrame(IConnection from)
        {
            Agent? followed = options.View.Follow is long id ? Agents.Find(id) : null;
            bool reset = parts[0].Reset;
            replica.Apply(parts, now);
            (options.After, retryDelay, lastError) = (parts[parts.Count - 1].Next, FirstRetry, null);
            foreach (FramePart part in parts) from.Recycle(part.Packet);
            parts.Clear();

            bool opened = Status != FeedStatus.Open;
            Status = FeedStatus.Open;
            if (followed != null && Agents.Find(followed.Id) == null) StayAt(followed, reset);
            if (reset || replica.Missed)
            {
                // Their tasks are still open, so these answers were lost.
                foreach (JObject answer in replica.Tasks.Answers()) _ = Send(answer);
            }
            if (opened) Tell(StatusChanged, FeedStatus.Open, null);
            if (replica.Missed) Tell(Missed);
            foreach (Agent agent in replica.Left) Tell(Left, agent);
            foreach (Agent agent in replica.Entered) Tell(Entered, agent);
            foreach (FeedEvent happened in replica.Events) Tell(Event, happened);
            Tell(Frame);
        }

        /// <summary>
        /// The followed agent is gone. The server keeps the view in place, but a new connection must be told.
        /// </summary>
        private void StayAt(Agent followed, bool reconnected)
        {
            options.View = View.Around(followed.Position, options.View.Radius ?? 0);
            if (reconnected && options.Ticket == null) _ = SetView(options.View);
        }

        private void Tell(Action? listeners) => Tell(static action => action?.Invoke(), listeners);

        private void Tell(Action<FeedStatus, string?>? listeners, FeedStatus status, string? reason) =>
            Tell(static call => call.listeners?.Invoke(call.status, call.reason), (listeners, status, reason));

        private void Tell<T>(Action<T>? listeners, T detail)
        {
            try
            {
                listeners?.Invoke(detail);
            }
            catch (Exception error)
            {
                (thrown ??= new List<Exception>()).Add(error);
            }
        }

        private void RethrowOutsidePoll()
        {
            if (isPolling || thrown == null) return;
            var all = new AggregateException("a listener of the feed threw", thrown);
            thrown = null;
            throw all;
        }
    }
}

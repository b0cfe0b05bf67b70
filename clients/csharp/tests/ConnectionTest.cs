using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Net;
using System.Net.Sockets;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Throng.Tests
{
    internal sealed class ConnectionTest : LiveWorld
    {
        public void ItSaysWhatIsWrongWithAnAddressTokenOrWorld()
        {
            using var deaf = new Socket(SocketType.Stream, ProtocolType.Tcp);
            deaf.Bind(new IPEndPoint(IPAddress.Loopback, 0));
            string nobody = $"http://127.0.0.1:{((IPEndPoint)deaf.LocalEndPoint!).Port}";
            Check.Contains("could not reach " + nobody, NewFeed(o => o.Url = nobody).TryConnect());
            Check.Contains("is not a server's address", NewFeed(o => o.Url = "localhost:8080").TryConnect());
            Check.Contains("token", NewFeed(o => o.Token = "wrong").TryConnect());
            Check.Contains("nowhere", NewFeed(o => o.World = "nowhere").TryConnect());
        }

        public void PastedSettingsAndADecimalCommaChangeNothing()
        {
            var comma = (CultureInfo)CultureInfo.InvariantCulture.Clone();
            comma.NumberFormat.NumberDecimalSeparator = ",";
            CultureInfo.CurrentCulture = comma;
            View view = View.Around(new Vec(1.5, 0), 0.75);
            Feed feed = Watch(o => (o.Url, o.Token, o.View, o.Rate) = ($" {Url}/ ", Token + "\n", view, 7.5));
            Spawn("position: {x: 9, y: 0}");
            feed.Await(feed.Send(Command.Spawn("cs-puppet", new Vec(1.25, 0))));
            feed.Until(() => feed.Agents.Count > 0);
            CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
            Check.Equal(1.25, feed.Agents.Single().Position.X);
        }

        public void ALostMessageIsNoticedAndNoEventIsLostOrRepeated()
        {
            Feed feed = Watch();
            var spawned = new List<long>();
            feed.Event += happened => spawned.Add(happened.Agent);
            Tamper = _ => null;
            Spawn();
            feed.Until(() => Tamper == null);
            Spawn();
            feed.Until(() => feed.Status == FeedStatus.Reconnecting);
            Step(feed, 1);
            Check.Equal("1 2", string.Join(" ", spawned));
            Check.Equal(2, feed.Agents.Count);
        }

        public void AMessageThatCannotBeReadIsALostConnection()
        {
            Feed feed = Watch();
            string? reason = null;
            feed.StatusChanged += (_, why) => reason ??= why;
            Tamper = packet => new Packet { Kind = packet.Kind, Bytes = packet.Bytes, Length = packet.Length - 1 };
            Spawn();
            feed.Until(() => feed.Agents.Count == 1);
            Check.Contains("could not be read", reason);
        }

        public void AGameThatStopsPollingCatchesUp()
        {
            Feed feed = Watch();
            var pings = Enumerable.Range(0, 300).Select(_ => feed.Ping()).ToList();
            Spawn();
            feed.Await(Task.WhenAll(pings));
            Step(feed, 1);
            Check.Equal(1, feed.Agents.Count);
        }

        public void ATicketIsAskedForOnEveryConnection()
        {
            int asked = 0;
            Task<string> Ticket()
            {
                asked++;
                return Task.FromResult((string)Call("POST", "/tickets", "{x: 0, y: 0, radius: 5}")["ticket"]!);
            }
            Feed feed = Watch(o => (o.Token, o.Ticket) = (null, Ticket));
            Cut(feed);
            feed.Until(() => feed.Status == FeedStatus.Open);
            Check.Equal(2, asked);
            Check.Equal(403, Check.Throws<FeedException>(() => feed.Await(feed.Send(Command.Despawn(1)))).Status);
        }

        public void AViewStaysWhereItsAgentVanishedWhileTheLineWasDown()
        {
            Spawn("position: {x: 50, y: 0}, count: 2");
            Spawn();
            Feed feed = Watch(o => o.View = View.Following(1, 5));
            Cut(feed);
            Call("DELETE", "/agents/1");
            feed.Until(() => feed.Agents.Count == 1);
            Check.Equal(2, feed.Agents.Single().Id);
        }

        public void ADeletedWorldClosesTheFeedAndAnotherOfItsNameIsAnnounced()
        {
            Feed feed = Watch();
            int replaced = 0;
            feed.Replaced += () => replaced++;
            Call("DELETE", "");
            feed.Until(() => feed.Status == FeedStatus.Closed);
            Check.Contains("not connected", Check.Throws<FeedException>(() => feed.Await(feed.Ping())).Message);
            Create();
            Check.Equal(null, feed.TryConnect());
            Check.Equal(1, replaced);
        }

        public void AnotherWorldOfItsNameIsHeardFromItsFirstEvent()
        {
            Feed feed = Watch();
            Spawn("count: 2");
            Step(feed, 1);
            var heard = new List<string>();
            feed.Replaced += () => heard.Add("replaced");
            feed.Event += happened => heard.Add($"{happened.Seq}");
            Cut(feed);
            Call("DELETE", "");
            Create();
            Spawn("count: 3");
            feed.Until(() => feed.Agents.Count == 3);
            Check.Equal("replaced 1 2 3", string.Join(" ", heard));
        }

        public void ACommandSentJustBeforeClosingStillArrives()
        {
            Spawn();
            Feed leaving = Watch();
            Feed staying = Watch();
            leaving.Send(Command.Despawn(1));
            leaving.Dispose();
            staying.Until(() => staying.Agents.Count == 0);
            Check.Equal(0, (int)Call("GET", "")["agent_count"]!);
        }

        public void ListenersAndAnswersRunOnThePollingThreadAndOneThatThrowsLosesNothing()
        {
            Feed feed = Watch();
            var threads = new List<int>();
            feed.Entered += _ => throw new InvalidOperationException("a fault in the game");
            feed.Event += _ => threads.Add(Environment.CurrentManagedThreadId);
            Spawn("count: 2");
            Check.Equal(2, Check.Throws<AggregateException>(() => Step(feed, 1)).InnerExceptions.Count);
            async Task Ask()
            {
                await feed.Ping();
                threads.Add(Environment.CurrentManagedThreadId);
            }
            feed.Await(Ask());
            Check.Equal(3, threads.Count(id => id == Environment.CurrentManagedThreadId));
        }

        public void CommandsApplyOnceForAKeyAndARefusalNamesItsPlace()
        {
            Feed feed = Watch();
            JObject[] batch =
            {
                Command.Spawn("cs-puppet", new Vec(0, 0), count: 2),
                Command.Move(1, new Vec(1, 2), new Vec(3, 4), 0.5),
                Command.Damage(1, 30, source: 2),
                Command.Heal(1, 5),
                Command.Despawn(2),
                Command.CompleteTask(77, success: true),
            };
            feed.Await(feed.Send(batch, "once"));
            BatchResult again = feed.Await(feed.Send(batch, "once"));
            Check.Equal("True True True True True False", string.Join(" ", again.Results.Select(result => result.Ok)));
            Step(feed, 1);
            Agent agent = feed.Agents.Single();
            Check.Equal((75.0, 2.0, 3.0, 0.5), (agent.Hp, agent.Position.Y, agent.Velocity.X, agent.Facing));

            var refusal = Check.Throws<FeedException>(() => feed.Await(feed.Send(new JObject { ["op"] = "dance" })));
            Check.Equal((400, "commands[0].op"), (refusal.Status, (string?)refusal.Errors[0]["path"]));
        }
    }
}

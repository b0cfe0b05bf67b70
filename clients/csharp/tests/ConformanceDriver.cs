using System;
using System.Linq;
using System.Text;
using System.Text.Json;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Throng.Tests
{
    /// <summary>Works the client for ConformanceIT. Driver.java describes the protocol.</summary>
    internal sealed class ConformanceDriver
    {
        private Feed feed = new Feed(new FeedOptions());
        private JArray events = new JArray();
        private bool missed;

        public void Serve()
        {
            Console.InputEncoding = Console.OutputEncoding = new UTF8Encoding(false);
            while (true)
            {
                Task<string?> line = Task.Run(Console.ReadLine);
                while (!line.Wait(5)) feed.Poll(Polling.Now);
                if (line.Result == null) return;
                JObject reply;
                try
                {
                    reply = Answer(Json.Read(line.Result));
                }
                catch (FeedException error)
                {
                    reply = new JObject { ["error"] = error.Message };
                }
                Console.WriteLine("reply " + Json.Write(reply));
            }
        }

        private JObject Answer(JObject request)
        {
            switch ((string?)request["do"])
            {
                case "connect":
                    Connect(request);
                    return new JObject();
                case "view":
                    JToken view = request["view"]!;
                    double? radius = (double?)view["radius"];
                    View area = radius == null ? View.Everything : View.Around(Vec.FromJson(view), radius.Value);
                    feed.Await(feed.SetView(area));
                    return new JObject();
                case "send":
                    BatchResult batch = feed.Await(feed.Send(request["commands"]!.Cast<JObject>().ToArray()));
                    return new JObject { ["results"] = new JArray(batch.Results.Select(result => result.Fields)) };
                default:
                    feed.Until(() => feed.Tick >= (long)request["tick"]!);
                    var agents = new JArray(feed.Agents.Select(Describe));
                    var report = new JObject { ["agents"] = agents, ["events"] = events, ["missed"] = missed };
                    report["projectiles"] = new JArray(feed.Projectiles.Select(each =>
                        Properties(new { Projectile = each.Id, Position = each.PositionAt(feed.GameTick) })));
                    events = new JArray();
                    return report;
            }
        }

        private void Connect(JObject to)
        {
            feed.Dispose();
            var options = new FeedOptions { Url = $"{to["url"]}", World = $"{to["world"]}", Token = $"{to["token"]}" };
            feed = new Feed(options);
            feed.Missed += () => missed = true;
            feed.Event += happened =>
            {
                JObject json = Properties(happened);
                json.Merge(happened.Details ?? new JObject());
                events.Add(json);
            };
            if (feed.TryConnect() is string reason) throw new FeedException(reason);
        }

        private JObject Describe(Agent agent)
        {
            JObject json = Properties(agent);
            json["animations"] = new JArray(
                Enumerable.Range(0, agent.AnimationCount).Select(i => Properties(agent.AnimationAt(i, feed.GameTick))));
            json["effects"] = new JArray(Enumerable.Range(0, agent.EffectCount)
                .Select(i => agent.EffectAt(i, feed.GameTick))
                .Select(each => Properties(new { Effect = each.Name, each.Remaining, each.Stacks })));
            return json;
        }

        /// <summary>The public properties, under the names that REST gives them.</summary>
        private static JObject Properties(object source) => new JObject(source.GetType().GetProperties()
            .Select(property => new JProperty(SnakeCase(property.Name), property.GetValue(source) switch
            {
                Vec vec => vec.ToJson(),
                ClipMode mode => SnakeCase(mode.ToString()),
                var value => value,
            })));

        private static string SnakeCase(string name) => JsonNamingPolicy.SnakeCaseLower.ConvertName(name);
    }
}

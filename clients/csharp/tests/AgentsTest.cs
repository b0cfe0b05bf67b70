using System;
using System.Linq;
using System.Threading;
using Newtonsoft.Json.Linq;

namespace Throng.Tests
{
    internal sealed class AgentsTest : LiveWorld
    {
        public void ACrowdAndAResultThatTakeManyMessagesArriveWhole()
        {
            Feed feed = Watch();
            int seenOnFirstEntry = 0;
            feed.Entered += _ => seenOnFirstEntry = seenOnFirstEntry > 0 ? seenOnFirstEntry : feed.Agents.Count;
            BatchResult batch = feed.Await(feed.Send(Command.Spawn("cs-puppet", new Vec(0, 0), 15_000, 100)));
            Step(feed, 1);
            Check.Equal(15_000, seenOnFirstEntry);
            Check.Require(batch.Results.Single().Ids.SequenceEqual(feed.Agents.Select(agent => agent.Id)), "other ids");
        }

        public void AgentsThatWanderInAndOutOfViewKeepTheirPlaces()
        {
            Api("PUT", "/archetypes/cs-walker", "tree: wander");
            Call("POST", "/agents", "{archetype: cs-walker, count: 150, spread: 12}");
            Spawn("count: 150, spread: 12");
            Feed feed = Watch(o => o.View = View.Around(new Vec(0, 0), 8));
            int left = 0;
            feed.Left += _ => left++;
            for (int round = 0; round < 20; round++)
            {
                Step(feed, 3);
                // One that has entered stays in view until it is half a unit beyond the radius.
                var truth = Call("GET", "/agents?limit=300")["agents"]!
                    .Select(agent => (id: (long)agent["id"]!, at: Vec.FromJson(agent["position"]!)))
                    .Where(agent => agent.at.Length <= (feed.Agents.Find(agent.id) == null ? 8 : 8.5))
                    .ToList();
                Check.Equal(string.Join(" ", truth.Select(a => a.id)), string.Join(" ", feed.Agents.Select(a => a.Id)));
                Check.Require(truth.All(a => (feed.Agents.Find(a.id)!.Position - a.at).Length < 0.01), "other places");
            }
            Check.Require(left > 10, "too few left the view");
        }

        public void AnAgentGlidesFromWhereItIsDrawnAndTurnsTheShorterWay()
        {
            Spawn("facing: 3");
            Feed feed = Watch();
            Agent agent = feed.Agents.Single();
            Call("PATCH", "/agents/1", "{position: {x: 10, y: 0}, facing: -3}");
            feed.Until(() => agent.Position.X == 10, at: 1000);
            Check.Near(0, agent.PositionAt(1000).X);
            Check.Near(5, agent.PositionAt(1000.05).X);
            Check.Near(-Math.PI, agent.FacingAt(1000.05));
            Call("PATCH", "/agents/1", "position: {x: 20, y: 0}");
            feed.Until(() => agent.Position.X == 20, at: 1000.05);
            Check.Near(12.5, agent.PositionAt(1000.1).X);
            Check.Near(20, agent.PositionAt(1001).X);
            Step(feed, 1, at: 1001);
            Check.Near(0.5, feed.GameTickAt(1001.05));
        }

        public void PublishedTextStaysText()
        {
            Spawn("blackboard: {note: 'Zoë'}");
            Feed feed = Watch();
            Check.Equal("Zoë", (string?)feed.Agents.Single().Published["note"]);
            Call("PATCH", "/agents/1", "blackboard: {note: '2020-01-02T03:04:05+06:00'}");
            Step(feed, 1);
            Check.Equal("2020-01-02T03:04:05+06:00", (string?)feed.Agents.Single().Published["note"]);
        }

        public void AnEffectCountsDownAndEnds()
        {
            Spawn();
            Feed feed = Watch();
            feed.Await(feed.Send(Json.Read("{op: 'apply_effect', agent: 1, effect: 'burn', duration: 2}")));
            Step(feed, 1);
            Step(feed, 4);
            Effect effect = feed.Agents.Single().EffectAt(0, feed.GameTick);
            Check.Equal(("burn", 1), (effect.Name, effect.Stacks));
            Check.Near((double)Call("GET", "/agents/1")["effects"]![0]!["remaining"]!, effect.Remaining!.Value);
            Step(feed, 20);
            Check.Equal(0, feed.Agents.Single().EffectCount);
        }

        public void AProjectileFliesAsOnTheServerUntilItHits()
        {
            Spawn("position: {x: 10, y: 0}");
            Feed feed = Watch();
            JObject shot = Json.Read("{op: 'shoot', position: {x: 0, y: 0}, velocity: {x: 10, y: 0}, kind: 'dart'}");
            feed.Await(feed.Send(shot));
            Step(feed, 4);
            Projectile dart = feed.Projectiles.Single();
            Check.Equal("dart", dart.Kind);
            Vec truth = Vec.FromJson(Call("GET", "/projectiles")["projectiles"]![0]!["position"]!);
            Check.Near(truth.X, dart.PositionAt(feed.GameTick).X);
            Step(feed, 8);
            Check.Equal((0, 90.0), (feed.Projectiles.Count(), feed.Agents.Single().Hp));
        }

        public void AnAgentClimbsAnExportedRampAtTheServersHeight()
        {
            // Two triangles that share no vertex, as an engine gives them.
            Vec[] corners =
            {
                new Vec(0, 0, 1), new Vec(20, 0, 11), new Vec(20, 4, 11),
                new Vec(0, 0, 1), new Vec(0, 4, 1), new Vec(20, 4, 11),
            };
            JObject world = NavMeshWorld.From(Name, corners, new[] { 0, 1, 2, 3, 4, 5 });
            world["clock"] = "manual";
            Call("DELETE", "");
            Api("POST", "/worlds", world.ToString());
            Api("PUT", "/archetypes/cs-climber", "tree: {move_to: {target: 'vec(19, 1, 10.5)', speed: 5}}");
            Feed feed = Watch();
            feed.Await(feed.Send(Command.Spawn("cs-climber", new Vec(1, 3, 1.5))));
            Step(feed, 1);
            Step(feed, 80);
            Agent agent = feed.Agents.Single();
            JObject truth = Call("GET", "/agents/1");
            Check.Require(agent.Position.Z > 5, $"it stayed at {agent.Position}");
            Vec drawn = agent.PositionAt(Polling.Now + 2);
            Check.Require((drawn - Vec.FromJson(truth["position"]!)).Length < 0.01, $"it is drawn at {drawn}");
            Check.Require((agent.Velocity - Vec.FromJson(truth["velocity"]!)).Length < 0.5, "another velocity");

            // As ThrongPuppet sends it: a place with a height, and a velocity with none.
            feed.Await(feed.Send(
                Command.Spawn("cs-puppet", new Vec(2, 2, 2)),
                Command.Move(2, new Vec(2, 2, 3.25), new Vec(1, 0), 0)));
            Step(feed, 1);
            Check.Equal(3.25, feed.Agents.Find(2)!.Position.Z);
        }

        public void TheLevelIsReadAsItIsNow()
        {
            Feed feed = Watch();
            var points = new JArray(new Vec(0, 0).ToJson(), new Vec(1, 0).ToJson(), new Vec(1, 1).ToJson());
            feed.Await(feed.Send(new JObject { ["op"] = "set_obstacle", ["obstacle"] = "gate", ["points"] = points }));
            Check.Equal("gate", (string?)feed.ReadLevel().Result["obstacles"]![0]!["name"]);
        }

        public void ASteadyFrameOfABattleAllocatesNothing()
        {
            Api("PUT", "/archetypes/cs-brawler", @"
                health: 1000000
                clips: {Idle: {frames: 48}, Walk: {frames: 24}, Attack: {frames: 8}}
                modules: {perception: {view_distance: 50, use_fov: false}, enemy_animation: {idle: Idle, walk: Walk}}
                tree: {sequence: [face: ai_target, play_animation: Attack, deal_damage: {amount: 1, range: 50},
                                  {pick_position: {variable: spot, range_min: 1, range_max: 2}}, move_to: spot]}");
            Call("POST", "/agents", "{archetype: cs-brawler, count: 100, spread: 15, team: red}");
            Call("POST", "/agents", "{archetype: cs-brawler, count: 100, spread: 15, team: blue}");
            Feed feed = Watch();
            int hits = 0;
            feed.Event += happened => hits += happened.Type == "damaged" ? 1 : 0;
            Step(feed, 100);
            FrameTime.Draw(feed, Polling.Now);
            hits = 0;
            long allocated = 0;
            for (int frame = 0; frame < 30; frame++)
            {
                for (long tick = (long)Call("POST", "/step", "ticks: 1")["tick"]!; feed.Tick < tick; Thread.Yield())
                {
                    long before = GC.GetAllocatedBytesForCurrentThread();
                    feed.Poll(Polling.Now);
                    FrameTime.Draw(feed, Polling.Now);
                    allocated += GC.GetAllocatedBytesForCurrentThread() - before;
                }
            }
            Check.Require(hits > 100, $"only {hits} hits");
            Check.Equal(0, allocated);
        }
    }
}

#nullable enable

using Newtonsoft.Json.Linq;

namespace Throng
{
    /// <summary>
    /// The commonest commands. Each is plain JSON: add fields to it, or write any other op the same way.
    /// </summary>
    public static class Command
    {
        public static JObject Spawn(string archetype, Vec position, int count = 1, double spread = 0) => new JObject
        {
            ["op"] = "spawn",
            ["archetype"] = archetype,
            ["position"] = position,
            ["count"] = count,
            ["spread"] = spread,
        };

        /// <summary>Tells the world where a puppet is.</summary>
        public static JObject Move(long agent, Vec position, Vec velocity, double facing) => new JObject
        {
            ["op"] = "update",
            ["agent"] = agent,
            ["position"] = position,
            ["velocity"] = velocity,
            ["facing"] = facing,
        };

        public static JObject Damage(long agent, double amount, long? source = null) =>
            new JObject { ["op"] = "damage", ["agent"] = agent, ["amount"] = amount, ["source"] = source };

        public static JObject Heal(long agent, double amount, long? source = null) =>
            new JObject { ["op"] = "heal", ["agent"] = agent, ["amount"] = amount, ["source"] = source };

        public static JObject Despawn(long agent) => new JObject { ["op"] = "despawn", ["agent"] = agent };

        /// <summary>Answers a <c>task_requested</c> event.</summary>
        public static JObject CompleteTask(long request, bool success, JObject? blackboard = null) => new JObject
        {
            ["op"] = "complete_task",
            ["request"] = request,
            ["status"] = success ? "success" : "failure",
            ["blackboard"] = blackboard,
        };
    }
}

#nullable enable

using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Throng
{
    /// <summary>
    /// The remote tasks that the game has been handed, so that it gets each open one once and hears when one is gone.
    /// </summary>
    internal sealed class OpenTasks
    {
        private readonly Dictionary<long, (long Agent, JObject? Answer)> held =
            new Dictionary<long, (long Agent, JObject? Answer)>();

        /// <summary>Only a game's token gets lists, and without them nothing held would be forgotten.</summary>
        private bool getsLists;

        public List<JObject> Answers() => held.Values.Select(task => task.Answer).OfType<JObject>().ToList();

        /// <summary>Adds to a frame's events those that the game still lacks, if it lists the open tasks.</summary>
        public void Update(List<FeedEvent> events, List<FeedEvent>? listed, bool missed, long seq, long tick)
        {
            getsLists |= listed != null;
            if (!getsLists) return;
            foreach (FeedEvent each in events)
            {
                if (each.Type == "task_requested") Hold(each);
                else if (each.Type == "task_cancelled") held.Remove(each.Request!.Value);
            }
            if (listed == null) return;
            List<FeedEvent> ended = KeepOnly(listed, seq, tick);
            // If no event was lost, a task that ended without one was answered.
            if (missed) events.AddRange(ended);
            foreach (FeedEvent task in listed)
            {
                if (held.ContainsKey(task.Request!.Value)) continue;
                Hold(task);
                events.Add(task);
            }
        }

        /// <summary>Forgets all other tasks, and gives a cancellation for each that has no answer.</summary>
        public List<FeedEvent> KeepOnly(IEnumerable<FeedEvent> listed, long seq, long tick)
        {
            var ended = new List<FeedEvent>();
            var cancellation = new FeedEvent { Seq = seq, Tick = tick, Type = "task_cancelled" };
            foreach (long request in held.Keys.Except(listed.Select(task => task.Request!.Value)).OrderBy(id => id))
            {
                (cancellation.Request, cancellation.Agent) = (request, held[request].Agent);
                if (held[request].Answer == null) ended.Add(cancellation);
                held.Remove(request);
            }
            return ended;
        }

        public void NoteAnswers(IEnumerable<JObject> commands)
        {
            foreach (JObject command in commands)
            {
                if (command?["op"] is JValue { Value: "complete_task" }
                    && command["request"] is JValue { Type: JTokenType.Integer } request
                    && held.TryGetValue((long)request, out var task))
                {
                    held[(long)request] = (task.Agent, (JObject)command.DeepClone());
                }
            }
        }

        private void Hold(FeedEvent task) => held[task.Request!.Value] = (task.Agent, null);
    }
}

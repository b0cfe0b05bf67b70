#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Throng
{
    /// <summary>What became of a batch: the tick after which it applied, and one result for each command.</summary>
    public sealed class BatchResult
    {
        internal BatchResult(JObject answer)
        {
            Tick = (long)answer["tick"]!;
            Results = answer["results"]!.Children().Select(result => new CommandResult((JObject)result)).ToArray();
        }

        public long Tick { get; }
        public IReadOnlyList<CommandResult> Results { get; }
    }

    /// <summary>
    /// A command that the world refuses, such as one for an agent that is gone, does not stop the rest.
    /// </summary>
    public sealed class CommandResult
    {
        internal CommandResult(JObject fields)
        {
            Fields = fields;
            Ids = fields["ids"]?.Children().Select(id => (long)id).ToArray() ?? Array.Empty<long>();
        }

        public bool Ok => (bool)Fields["ok"]!;
        public int? Status => (int?)Fields["status"];
        public string? Error => (string?)Fields["error"];

        /// <summary>The agents that were spawned or hit.</summary>
        public IReadOnlyList<long> Ids { get; }

        /// <summary>The whole result, with any <c>warnings</c>.</summary>
        public JObject Fields { get; }
    }
}

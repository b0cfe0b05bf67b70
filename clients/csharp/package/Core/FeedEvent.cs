#nullable enable

using Newtonsoft.Json.Linq;

namespace Throng
{
    /// <summary>
    /// Something that happened. A field that its type lacks is null. Ignore types that you do not know.
    /// </summary>
    public struct FeedEvent
    {
        public long Seq { get; internal set; }
        public long Tick { get; internal set; }

        /// <summary>"spawned", "damaged", "signal" and so on.</summary>
        public string Type { get; internal set; }

        /// <summary>The agent's id, or 0 if it is about none.</summary>
        public long Agent { get; internal set; }

        public double? Amount { get; internal set; }
        public double? Hp { get; internal set; }
        public long? Source { get; internal set; }
        public long? Request { get; internal set; }

        /// <summary>Its other fields, such as <c>signal</c>, <c>data</c>, <c>task</c> and <c>args</c>.</summary>
        public JObject? Details { get; internal set; }
    }
}

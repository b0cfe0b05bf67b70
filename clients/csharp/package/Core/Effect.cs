#nullable enable

using System;

namespace Throng
{
    /// <summary>A status effect on an agent.</summary>
    public struct Effect
    {
        public string Name { get; internal set; }

        /// <summary>In seconds, or null if it lasts until it is removed.</summary>
        public double? Remaining { get; internal set; }

        public int Stacks { get; internal set; }

        internal readonly Effect After(double seconds)
        {
            Effect later = this;
            if (Remaining is double remaining) later.Remaining = Math.Max(0, remaining - seconds);
            return later;
        }
    }
}

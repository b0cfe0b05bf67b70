#nullable enable

using System;
using Newtonsoft.Json.Linq;

namespace Throng
{
    /// <summary>The server refused a request, or the connection is down.</summary>
    public sealed class FeedException : Exception
    {
        internal FeedException(string message, int? status = null, JArray? errors = null) : base(message)
        {
            (Status, Errors) = (status, errors ?? new JArray());
        }

        /// <summary>The HTTP status of a refusal, or null if the server gave no answer.</summary>
        public int? Status { get; }

        /// <summary>Each fault's <c>path</c>, <c>line</c> and <c>message</c>.</summary>
        public JArray Errors { get; }

        internal static FeedException From(JObject error) =>
            new FeedException((string?)error["message"] ?? "", (int?)error["status"], error["errors"] as JArray);
    }
}

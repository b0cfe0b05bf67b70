#nullable enable

using System;
using System.Collections.Generic;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Throng
{
    /// <summary>The messages that wait for an answer.</summary>
    internal sealed class Requests
    {
        private readonly Dictionary<long, Request> open = new Dictionary<long, Request>();
        private long lastId;

        public Task<T> Send<T>(IConnection connection, JObject message, Func<JObject, T> read)
        {
            var answer = new TaskCompletionSource<T>();
            open[++lastId] = new Request(json => answer.SetResult(read(json)), answer.SetException);
            // The id goes first, where the server finds it even in a message that is too large to read.
            message.AddFirst(new JProperty("id", lastId));
            connection.Send(Json.Write(message));
            return answer.Task;
        }

        /// <summary>False if the message answers no request.</summary>
        public bool Answer(JObject message)
        {
            if ((long?)message["id"] is not long id || !open.TryGetValue(id, out var request)) return false;
            if (message["results"] is JArray results)
            {
                foreach (JToken result in results) request.Join((JObject)result);
            }
            if ((bool?)message["last"] == false) return true;
            open.Remove(id);
            message["results"] = request.Results;
            if ((string?)message["type"] == "error") request.Fail(FeedException.From(message));
            else request.Succeed(message);
            return true;
        }

        public void FailAll(string reason)
        {
            var failed = new List<Request>(open.Values);
            open.Clear();
            foreach (Request request in failed) request.Fail(new FeedException(reason));
        }

        private sealed class Request
        {
            public readonly JArray Results = new JArray();
            public readonly Action<JObject> Succeed;
            public readonly Action<FeedException> Fail;

            public Request(Action<JObject> succeed, Action<FeedException> fail)
            {
                (Succeed, Fail) = (succeed, fail);
            }

            /// <summary>A result with <c>more</c> goes on in the next one.</summary>
            public void Join(JObject result)
            {
                if (Results.Last is JObject begun && begun.Remove("more")) begun.Merge(result);
                else Results.Add(result);
            }
        }
    }
}

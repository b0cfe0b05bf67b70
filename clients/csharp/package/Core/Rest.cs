#nullable enable

using System;
using System.Net.Http;
using System.Threading;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Throng
{
    internal static class Rest
    {
        private static readonly HttpClient Http = new HttpClient();

        public static async Task<JObject> Get(Uri address, string? token, CancellationToken cancel = default)
        {
            string server = address.GetLeftPart(UriPartial.Authority);
            using var request = new HttpRequestMessage(HttpMethod.Get, address);
            if (!string.IsNullOrEmpty(token)) request.Headers.Add("Authorization", "Bearer " + token);
            try
            {
                using HttpResponseMessage reply = await Http.SendAsync(request, cancel).ConfigureAwait(false);
                int status = (int)reply.StatusCode;
                if (reply.Content.Headers.ContentType?.MediaType?.EndsWith("json", StringComparison.Ordinal) != true)
                {
                    throw new FeedException($"{server} answered {status}, and not as Throng does: check the address");
                }
                JObject body = Json.Read(await reply.Content.ReadAsStringAsync().ConfigureAwait(false));
                if (reply.IsSuccessStatusCode) return body;
                throw new FeedException((string?)body["detail"] ?? $"{server} answered {status}", status);
            }
            catch (HttpRequestException error)
            {
                throw new FeedException($"could not reach {server}: {error.GetBaseException().Message}");
            }
        }
    }
}

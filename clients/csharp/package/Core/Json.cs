#nullable enable

using System.IO;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Throng
{
    internal static class Json
    {
        public static JObject Read(string text)
        {
            // By default the reader would turn a variable's text that looks like a date into one.
            using var reader = new JsonTextReader(new StringReader(text))
            {
                DateParseHandling = DateParseHandling.None,
                MaxDepth = null,
            };
            return JObject.Load(reader);
        }

        public static string Write(JToken json) => json.ToString(Formatting.None);
    }
}

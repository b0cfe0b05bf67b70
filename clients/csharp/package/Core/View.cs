#nullable enable

using Newtonsoft.Json.Linq;

namespace Throng
{
    /// <summary>The part of a world that a feed watches.</summary>
    public sealed class View
    {
        public static readonly View Everything = new View(null, null, null);

        private View(Vec? center, long? follow, double? radius)
        {
            (Center, Follow, Radius) = (center, follow, radius);
        }

        public Vec? Center { get; }
        public long? Follow { get; }
        public double? Radius { get; }

        public static View Around(Vec center, double radius) => new View(center, null, radius);

        public static View Following(long agent, double radius) => new View(null, agent, radius);

        internal JObject ToJson()
        {
            var json = Center is Vec center ? new JObject { ["x"] = center.X, ["y"] = center.Y } : new JObject();
            if (Follow != null) json["follow"] = Follow;
            if (Radius != null) json["radius"] = Radius;
            return json;
        }
    }
}

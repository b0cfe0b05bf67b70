#nullable enable

using System;
using Newtonsoft.Json.Linq;

namespace Throng
{
    /// <summary>A place or a velocity. X and Y span the ground, and Z is the height.</summary>
    public readonly struct Vec
    {
        public readonly double X;
        public readonly double Y;
        public readonly double Z;

        /// <summary>Whether it has a height, as places in a world with a navmesh do. If not, Z is 0.</summary>
        public readonly bool HasZ;

        public Vec(double x, double y, double? z = null)
        {
            (X, Y, Z, HasZ) = (x, y, z ?? 0, z.HasValue);
        }

        public double Length => Math.Sqrt(X * X + Y * Y + Z * Z);

        public static Vec operator +(Vec a, Vec b) =>
            new Vec(a.X + b.X, a.Y + b.Y, a.HasZ || b.HasZ ? a.Z + b.Z : (double?)null);

        public static Vec operator -(Vec a, Vec b) => a + b * -1;

        public static Vec operator *(Vec a, double scale) =>
            new Vec(a.X * scale, a.Y * scale, a.HasZ ? a.Z * scale : (double?)null);

        public static implicit operator JToken(Vec vec) => vec.ToJson();

        public static Vec FromJson(JToken json) => new Vec((double)json["x"]!, (double)json["y"]!, (double?)json["z"]);

        public JObject ToJson()
        {
            var json = new JObject { ["x"] = X, ["y"] = Y };
            if (HasZ) json["z"] = Z;
            return json;
        }

        public override string ToString() => Json.Write(ToJson());
    }
}

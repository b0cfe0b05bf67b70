#nullable enable

using System;
using System.Collections.Generic;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;

namespace Throng
{
    /// <summary>Turns a navigation mesh's triangulation into a world's document.</summary>
    public static class NavMeshWorld
    {
        /// <param name="name">The world's name. What a name may not hold becomes an underscore.</param>
        /// <param name="vertices">In Throng's axes, with the height in Z.</param>
        /// <param name="indices">Three for each triangle.</param>
        public static JObject From(string name, IReadOnlyList<Vec> vertices, IReadOnlyList<int> indices)
        {
            if (indices.Count % 3 != 0) throw new ArgumentException($"{indices.Count} indices make no whole triangles");
            // An engine repeats the corners that polygons share, with rounding errors, so they are welded at 0.001.
            var numbers = new Dictionary<(long, long, long), int>();
            var points = new JArray();
            var polygons = new JArray();
            for (int i = 0; i < indices.Count; i += 3)
            {
                var (a, b, c) = (Corner(i), Corner(i + 1), Corner(i + 2));
                bool hasArea = (b.x - a.x) * (c.y - a.y) != (c.x - a.x) * (b.y - a.y);
                if (hasArea) polygons.Add(new JArray(Number(a), Number(b), Number(c)));
            }
            if (polygons.Count == 0) throw new ArgumentException("the navigation mesh is empty: bake it first");
            return new JObject
            {
                ["name"] = Regex.Replace(name.Substring(0, Math.Min(name.Length, 64)), "[^A-Za-z0-9_-]", "_"),
                ["navmesh"] = new JObject { ["vertices"] = points, ["polygons"] = polygons },
            };

            (long x, long y, long z) Corner(int at)
            {
                Vec scaled = vertices[indices[at]] * 1000;
                return ((long)Math.Round(scaled.X), (long)Math.Round(scaled.Y), (long)Math.Round(scaled.Z));
            }

            int Number((long x, long y, long z) corner)
            {
                if (numbers.TryGetValue(corner, out int known)) return known;
                points.Add(new JArray(corner.x / 1000.0, corner.y / 1000.0, corner.z / 1000.0));
                return numbers[corner] = points.Count - 1;
            }
        }
    }
}

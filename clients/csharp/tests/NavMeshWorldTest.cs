using System;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Throng.Tests
{
    internal sealed class NavMeshWorldTest
    {
        public void SharedCornersAreWeldedAndTrianglesWithNoAreaDropped()
        {
            Vec[] vertices =
            {
                new Vec(0, 0, 0), new Vec(4, 0, 0), new Vec(4, 4, 1),
                new Vec(0.00001, 0, 0), new Vec(4, 3.99999, 1), new Vec(0, 4, 1),
                new Vec(2, 0, 0),
            };
            JToken mesh = NavMeshWorld.From("ramp", vertices, new[] { 0, 1, 2, 3, 4, 5, 0, 6, 1 })["navmesh"]!;
            Check.Equal("[[0,1,2],[0,2,3]]", Json.Write(mesh["polygons"]!));
            Check.Equal("[0.0,4.0,1.0]", Json.Write(mesh["vertices"]!.Last()));
        }

        public void AFilesNameBecomesOneThatTheServerTakes()
        {
            Vec[] vertices = { new Vec(0, 0, 0), new Vec(4, 0, 0), new Vec(4, 4, 0) };
            Check.Equal("Level_1_2", (string?)NavMeshWorld.From("Level 1.2", vertices, new[] { 0, 1, 2 })["name"]);
        }

        public void AnEmptyMeshIsRefusedWithItsCause()
        {
            var error = Check.Throws<ArgumentException>(() => NavMeshWorld.From("bare", new Vec[0], new int[0]));
            Check.Contains("bake it first", error.Message);
        }
    }
}

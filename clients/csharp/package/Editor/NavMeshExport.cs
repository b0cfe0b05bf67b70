#nullable enable

using System;
using System.IO;
using Throng.Unity;
using UnityEditor;
using UnityEngine.AI;

namespace Throng.Editor
{
    internal static class NavMeshExport
    {
        [MenuItem("Tools/Throng/Export NavMesh as World")]
        private static void Export()
        {
            string path = EditorUtility.SaveFilePanel("Save it in the server's config/worlds", "", "level", "yaml");
            if (path == "") return;
            NavMeshTriangulation mesh = NavMesh.CalculateTriangulation();
            Vec[] vertices = Array.ConvertAll(mesh.vertices, vertex => vertex.ToThrong());
            string name = Path.GetFileNameWithoutExtension(path);
            File.WriteAllText(path, NavMeshWorld.From(name, vertices, mesh.indices).ToString());
        }
    }
}

#nullable enable

using UnityEngine;

namespace Throng.Unity
{
    /// <summary>Unity's (x, y, z) is Throng's (x, z, y), and a model looks along its own +z.</summary>
    public static class Axes
    {
        public static Vector3 ToUnity(this Vec vec) => new Vector3((float)vec.X, (float)vec.Z, (float)vec.Y);

        /// <summary>A flat world ignores the height.</summary>
        public static Vec ToThrong(this Vector3 vector, bool withHeight = true) =>
            new Vec(vector.x, vector.z, withHeight ? vector.y : (double?)null);

        public static Quaternion Rotation(double facing) => Quaternion.Euler(0, 90 - (float)facing * Mathf.Rad2Deg, 0);

        public static double Facing(Vector3 forward) => System.Math.Atan2(forward.z, forward.x);
    }
}

// The signatures of what the package uses of Unity. They let it be compiled, and cannot run.
#nullable disable
#pragma warning disable CS0626, CS0824

using System;

namespace UnityEngine
{
    public class Object
    {
        public string name;
        public static extern T Instantiate<T>(T original, Vector3 at, Quaternion turn, Transform parent)
            where T : Object;
        public static extern void Destroy(Object target);
    }

    public sealed class GameObject : Object
    {
        public extern bool TryGetComponent<T>(out T component);
        public extern T AddComponent<T>() where T : Component;
    }

    public class Component : Object
    {
        public extern GameObject gameObject { get; }
        public extern Transform transform { get; }
        public extern T GetComponentInChildren<T>();
    }

    public class MonoBehaviour : Component
    {
        public extern bool enabled { get; set; }
        public extern bool isActiveAndEnabled { get; }
    }

    public sealed class Transform : Component
    {
        public extern Vector3 position { get; }
        public extern Vector3 forward { get; }
        public extern void SetPositionAndRotation(Vector3 position, Quaternion rotation);
    }

    public sealed class Animator : Component
    {
        public extern float speed { get; set; }
        public extern int layerCount { get; }
        public extern RuntimeAnimatorController runtimeAnimatorController { get; }
        public extern void Play(string stateName, int layer, float normalizedTime);
        public extern void SetLayerWeight(int layerIndex, float weight);
    }

    public sealed class RuntimeAnimatorController : Object
    {
        public extern AnimationClip[] animationClips { get; }
    }

    public sealed class AnimationClip : Object
    {
        public extern float length { get; }
    }

    public struct Vector3
    {
        public float x, y, z;
        public extern Vector3(float x, float y, float z);
        public static extern Vector3 operator -(Vector3 a, Vector3 b);
        public static extern Vector3 operator /(Vector3 a, float d);
    }

    public struct Quaternion
    {
        public static extern Quaternion Euler(float x, float y, float z);
    }

    public static class Mathf
    {
        public const float Rad2Deg = 57.29578f;
        public static extern int Min(int a, int b);
    }

    public static class Application
    {
        public static extern bool runInBackground { get; set; }
    }

    public static class Time
    {
        public static extern float unscaledTime { get; }
        public static extern double unscaledTimeAsDouble { get; }
    }

    public static class Debug
    {
        public static extern void LogWarning(object message, Object context);
        public static extern void LogError(object message, Object context);
    }

    public sealed class TooltipAttribute : Attribute
    {
        public extern TooltipAttribute(string tooltip);
    }

    public sealed class DefaultExecutionOrder : Attribute
    {
        public extern DefaultExecutionOrder(int order);
    }
}

namespace UnityEngine.Events
{
    public class UnityEvent
    {
        public extern void Invoke();
    }

    public class UnityEvent<T0, T1>
    {
        public extern void Invoke(T0 first, T1 second);
    }
}

namespace UnityEngine.AI
{
    public struct NavMeshTriangulation
    {
        public Vector3[] vertices;
        public int[] indices;
    }

    public static class NavMesh
    {
        public static extern NavMeshTriangulation CalculateTriangulation();
    }
}

namespace UnityEditor
{
    public sealed class MenuItem : Attribute
    {
        public extern MenuItem(string itemName);
    }

    public static class EditorUtility
    {
        public static extern string SaveFilePanel(string title, string directory, string defaultName, string extension);
    }
}

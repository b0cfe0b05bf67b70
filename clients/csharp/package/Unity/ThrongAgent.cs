#nullable enable

using System.Collections.Generic;
using UnityEngine;

namespace Throng.Unity
{
    /// <summary>
    /// Moves an agent's instance and poses its Animator. A state and its clip are named as the action is.
    /// </summary>
    public sealed class ThrongAgent : MonoBehaviour
    {
        private readonly Dictionary<string, float> lengths = new Dictionary<string, float>();
        private Animator? animator;

        /// <summary>Set after Awake, and before Start.</summary>
        public Agent? Agent { get; internal set; }

        private void Awake()
        {
            animator = GetComponentInChildren<Animator>();
            if (animator == null || animator.runtimeAnimatorController == null) return;
            // The server keeps the time.
            animator.speed = 0;
            foreach (var clip in animator.runtimeAnimatorController.animationClips) lengths[clip.name] = clip.length;
        }

        internal void Draw(Agent agent, double now, double gameTick)
        {
            transform.SetPositionAndRotation(agent.PositionAt(now).ToUnity(), Axes.Rotation(agent.FacingAt(now)));
            if (animator == null || lengths.Count == 0) return;
            for (int layer = 1; layer < animator.layerCount; layer++) animator.SetLayerWeight(layer, 0);
            for (int i = 0; i < agent.AnimationCount; i++)
            {
                AnimationLayer played = agent.AnimationAt(i, gameTick);
                bool shows = played.Layer == 0 || played.Playing || played.Action == agent.Action;
                if (!shows || !lengths.TryGetValue(played.Action, out float length)) continue;
                int layer = Mathf.Min(played.Layer, animator.layerCount - 1);
                animator.Play(played.Action, layer, length > 0 ? (float)(played.Frame / played.Fps) / length : 0);
                if (layer > 0) animator.SetLayerWeight(layer, (float)played.Weight);
            }
        }
    }
}

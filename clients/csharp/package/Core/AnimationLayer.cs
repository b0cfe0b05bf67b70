#nullable enable

using System;

namespace Throng
{
    public enum ClipMode
    {
        Once,
        Loop,
        PingPong,
    }

    /// <summary>What one layer of an agent plays. Its frame moves from Start toward End.</summary>
    public struct AnimationLayer
    {
        private const double RoundingNoise = 1e-9;

        public int Layer { get; internal set; }
        public string Action { get; internal set; }
        public double Frame { get; internal set; }
        public double Start { get; internal set; }
        public double End { get; internal set; }
        public double Fps { get; internal set; }
        public double Speed { get; internal set; }
        public ClipMode Mode { get; internal set; }

        /// <summary>In frames.</summary>
        public double BlendIn { get; internal set; }

        public double Weight { get; internal set; }
        public bool Playing { get; internal set; }

        /// <summary>Changes when a clip restarts, and not when it loops.</summary>
        public long Playback { get; internal set; }

        /// <summary>The layer as the server will have it after so many seconds of game time.</summary>
        public readonly AnimationLayer After(double seconds)
        {
            AnimationLayer later = this;
            // A finished clip goes on blending in, but a paused one does not.
            if (!Playing && !(Mode == ClipMode.Once && Frame == End)) return later;
            double span = Math.Abs(End - Start);
            double played = Math.Abs(Frame - Start) + seconds * Fps * Math.Max(0, Speed);
            if (played > span + RoundingNoise)
            {
                if (Mode == ClipMode.Once)
                {
                    later.Playing = false;
                }
                else if (span > 0)
                {
                    double laps = Math.Ceiling((played - RoundingNoise) / span) - 1;
                    played -= laps * span;
                    if (Mode == ClipMode.PingPong && laps % 2 == 1) (later.Start, later.End) = (End, Start);
                }
            }
            later.Frame = played >= span ? later.End : later.Start + Math.Sign(later.End - later.Start) * played;
            later.Weight = BlendIn > 0 ? Math.Min(1, Weight + seconds * Fps / BlendIn) : 1;
            return later;
        }
    }
}

#nullable enable

namespace Throng
{
    /// <summary>The time over which what is drawn catches up with a frame.</summary>
    internal readonly struct Glide
    {
        public readonly double Start;
        private readonly double duration;

        public Glide(double start, double duration)
        {
            (Start, this.duration) = (start, duration);
        }

        /// <summary>The share that is still to go, from 1 down to 0.</summary>
        public double Remaining(double now) =>
            duration == 0 || now >= Start + duration ? 0 : now <= Start ? 1 : 1 - (now - Start) / duration;
    }
}

package dev.throng.engine.animation;

/**
 * A way to play a clip. Frames are computed from the ticks since it started, so nothing advances and nothing drifts.
 *
 * @param end below {@code start} to play backwards
 * @param blendIn in frames, whatever the speed
 * @param priority lower is stronger
 */
public record Playback(Clip clip, double start, double end, Mode mode, double speed, double blendIn, int priority) {
    /** Hides the rounding in a frame that is exact on paper. */
    private static final double NOISE = 1e-9;

    public static Playback whole(Clip clip, Mode mode, double blendIn) {
        return new Playback(clip, 0, clip.frames(), mode, 1, blendIn, 0);
    }

    /** Leaving the range is strict: a playback on its last frame still plays. */
    boolean isFinished(long ticks, int rate) {
        double travelled = travelled(ticks, rate);
        return mode == Mode.ONCE && (travelled > length() + NOISE || travelled < 0);
    }

    double frame(long ticks, int rate) {
        double travelled = travelled(ticks, rate);
        if (isFinished(ticks, rate) || length() == 0) {
            return end;
        }
        double laps = laps(travelled);
        double into = Math.max(0, Math.min(length(), travelled - laps * length()));
        return start + Math.copySign(isReturning(laps) ? length() - into : into, end - start);
    }

    /** Whether it has got as far as {@code frame}, on this lap or an earlier one. */
    boolean hasReached(double frame, long ticks, int rate) {
        double needed = end < start ? start - frame : frame - start;
        return needed <= length() && travelled(ticks, rate) >= needed - NOISE;
    }

    /** Whether it is within one frame of its end, or past it. */
    boolean isNearEnd(long ticks, int rate) {
        return travelled(ticks, rate) >= length() - 1 - NOISE;
    }

    /** Rounded down, the ticks that it takes to reach a frame or to come near its end. */
    int ticksBefore(double frame, int rate) {
        double needed = Math.min(end < start ? start - frame : frame - start, length() - 1);
        return speed > 0 ? (int) ((needed - 2 * NOISE) / travelled(1, rate)) : 0;
    }

    /** Whether a request for {@code other} lets this one play on rather than restart. */
    boolean isReplayedBy(Playback other) {
        return clip.equals(other.clip) && start == other.start && end == other.end && speed == other.speed;
    }

    Playback withPriority(int other) {
        return other == priority ? this : new Playback(clip, start, end, mode, speed, blendIn, other);
    }

    AnimationView view(int layer, int number, long ticks, int rate, boolean paused) {
        boolean swapped = length() > 0 && isReturning(laps(travelled(ticks, rate)));
        return new AnimationView(
                layer,
                clip.name(),
                frame(ticks, rate),
                swapped ? end : start,
                swapped ? start : end,
                clip.fps(),
                speed,
                mode,
                blendIn,
                blendIn == 0 ? 1 : Math.min(1, ticks * clip.fps() / rate / blendIn),
                !paused && !isFinished(ticks, rate),
                number);
    }

    private double travelled(long ticks, int rate) {
        return ticks * clip.fps() * speed / rate;
    }

    private double length() {
        return Math.abs(end - start);
    }

    private double laps(double travelled) {
        return mode == Mode.ONCE ? 0 : Math.max(0, Math.ceil((travelled - NOISE) / length()) - 1);
    }

    private boolean isReturning(double laps) {
        return mode == Mode.PING_PONG && laps % 2 == 1;
    }
}

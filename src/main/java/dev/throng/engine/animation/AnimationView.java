package dev.throng.engine.animation;

/**
 * One layer as of one game tick. The frame always moves from {@code start} toward {@code end}: a ping-pong on its way
 * back reports them swapped.
 *
 * @param playback numbers an agent's playbacks in the order they started, so that a restart can be told from a loop
 */
public record AnimationView(
        int layer,
        String action,
        double frame,
        double start,
        double end,
        double fps,
        double speed,
        Mode mode,
        double blendIn,
        double weight,
        boolean playing,
        int playback) {}

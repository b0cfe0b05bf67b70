package dev.throng.engine.animation;

/**
 * Where a playback stood when its speed or direction last changed. A distance counts the frames played since the
 * playback began, whichever way, so it never falls. A leg is a stretch played without being reversed.
 *
 * @param tick the ticks that it had played by then
 * @param legDistance the distance at which its present leg began
 * @param legOffset how far from {@code start} that leg began, in frames
 */
public record Retiming(long tick, double distance, double speedBefore, double legDistance, double legOffset) {
    public static final Retiming NONE = new Retiming(0, 0, 0, 0, 0);
}

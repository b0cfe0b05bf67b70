package dev.throng.engine.agent;

/**
 * When a world's agents sleep.
 *
 * @param distance how near a living puppet keeps an agent awake
 * @param wakeFor the seconds for which one that was woken stays awake
 */
public record DormancyRules(double distance, double wakeFor) {
    public static final double LEAST_DISTANCE = 0.01;
    public static final double MOST_DISTANCE = 1e7;
}

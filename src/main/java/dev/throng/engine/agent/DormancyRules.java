package dev.throng.engine.agent;

/**
 * When a world's agents become dormant.
 *
 * @param distance how near a living puppet keeps an agent active
 * @param wakeFor the seconds for which one that was disturbed stays active
 */
public record DormancyRules(double distance, double wakeFor) {
    public static final double LEAST_DISTANCE = 0.01;
    public static final double MOST_DISTANCE = 1e7;
}

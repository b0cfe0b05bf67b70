package dev.throng.engine.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Slots;

/**
 * Counts how long an agent has been held up. Only coming nearer to its goal than ever before starts the count afresh,
 * and that cannot happen for ever, so every journey ends. It belongs to a cursor.
 */
final class Patience {
    /** An agent looks round at least this often in a second. */
    private static final double LOOKS_PER_SECOND = 3.5;

    private static final int MOST_LOOKS = 255;
    private static final int UNKNOWN = 0;

    private final Agent agent;
    private final Wish wish;
    private final int lookMask;
    private final double lookSeconds;

    Patience(Agent agent, Wish wish) {
        this.agent = agent;
        this.wish = wish;
        int ticksPerLook = Integer.highestOneBit((int) Math.max(1, agent.clock().rate() / LOOKS_PER_SECOND));
        lookMask = ticksPerLook - 1;
        lookSeconds = agent.clock().seconds(ticksPerLook);
    }

    boolean looksNow() {
        return ((agent.now() + agent.id()) & lookMask) == 0;
    }

    /** The game tick of the look after this tick. */
    long nextLook() {
        return ((agent.now() + agent.id()) | lookMask) + 1 - agent.id();
    }

    boolean isCounting() {
        return agent.getInt(Slots.LOOKS_HELD) != 0 || agent.getByte(Slots.LOOKS_WAITED) != 0;
    }

    double lookSeconds() {
        return lookSeconds;
    }

    /** Since the agent, or anybody that it waits for, last got on. */
    double secondsHeld() {
        return agent.getInt(Slots.LOOKS_HELD) * lookSeconds;
    }

    /** Since the agent itself last got on. */
    double secondsWaited() {
        return (agent.getByte(Slots.LOOKS_WAITED) & MOST_LOOKS) * lookSeconds;
    }

    static void reset(Agent agent) {
        agent.setInt(Slots.LOOKS_HELD, 0);
        restartFromHere(agent);
    }

    /** Measures from where the agent is, for a way that is longer than the last. */
    static void restartFromHere(Agent agent) {
        agent.setByte(Slots.LOOKS_WAITED, 0);
        agent.setInt(Slots.LEAST_LEFT, UNKNOWN);
    }

    /** Takes on the count of one that it waits for, if that is lower: their queue has moved since. */
    void waitFor(long stance) {
        if (Stance.heldOf(stance) < Math.min(Stance.MOST_HELD, agent.getInt(Slots.LOOKS_HELD))) {
            agent.setInt(Slots.LOOKS_HELD, Stance.heldOf(stance));
        }
    }

    /** Call after the step of each look. Returns whether the agent is getting on. */
    boolean count(boolean isObstructed) {
        int waited = agent.getByte(Slots.LOOKS_WAITED) & MOST_LOOKS;
        if (!isObstructed && waited == 0) {
            return true;
        }
        if (hasGained()) {
            agent.setInt(Slots.LOOKS_HELD, 0);
            agent.setByte(Slots.LOOKS_WAITED, 0);
            return true;
        }
        if (isObstructed) {
            agent.setInt(Slots.LOOKS_HELD, Math.min(Integer.MAX_VALUE - 1, agent.getInt(Slots.LOOKS_HELD)) + 1);
            agent.setByte(Slots.LOOKS_WAITED, Math.min(MOST_LOOKS, waited + 1));
        }
        return false;
    }

    private boolean hasGained() {
        double pace = agent.getDouble(Slots.VELOCITY_X) * wish.directionX
                + agent.getDouble(Slots.VELOCITY_Y) * wish.directionY;
        Route route = wish.route();
        if (route == null && !wish.fleeing) {
            return pace > 0.25 * wish.speed;
        }
        float left = (float)
                (route == null
                        ? -agent.distanceAcross(wish.goalX, wish.goalY)
                        : route.lengthLeft(agent, wish.goalX, wish.goalY, wish.goalZ));
        byte place = (byte) Wish.keyOf(wish.goalX, wish.goalY);
        int least = agent.getInt(Slots.LEAST_LEFT);
        // Distances to a goal that has moved cannot be compared.
        boolean isNew = least == UNKNOWN || place != agent.getByte(Slots.GOAL_PLACE);
        boolean gained = isNew
                ? pace > 0.25 * wish.speed
                : left
                        < Float.intBitsToFloat(least)
                                - Math.min(0.5 * agent.type().radius(), 0.25 * wish.speed);
        if (isNew || gained) {
            agent.setInt(Slots.LEAST_LEFT, Float.floatToRawIntBits(left));
            agent.setByte(Slots.GOAL_PLACE, place);
        }
        return gained;
    }
}

package dev.throng.engine.module;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.space.Point;

/** Reads and clears what an agent has perceived. Only for archetypes whose layout has the senses. */
public final class Senses {
    static final double NO_DISTANCE = 9999;

    private Senses() {}

    public static void clear(Agent agent) {
        loseTarget(agent);
        agent.clearVector(Slots.LAST_SEEN);
    }

    /** Keeps the place where the target was last seen, for a search. */
    static void loseTarget(Agent agent) {
        agent.setFlag(Slots.CAN_SEE, false);
        agent.setFlag(Slots.LINE_OF_SIGHT, false);
        agent.setFlag(Slots.IN_ATTACK_RANGE, false);
        agent.setLong(Slots.TARGET, Refs.NONE);
        agent.setDouble(Slots.DISTANCE, NO_DISTANCE);
    }

    static boolean lastSeen(Agent agent, Point out) {
        return agent.getVector(Slots.LAST_SEEN, out);
    }

    static boolean lastSawAt(Agent agent, long other) {
        Point place = agent.point();
        return lastSeen(agent, place)
                && place.x == agent.population().x(other)
                && place.y == agent.population().y(other)
                && place.z == agent.population().z(other);
    }

    /** Where the target is, while it is in sight. */
    static boolean targetPosition(Agent agent, Point out) {
        return agent.getFlag(Slots.CAN_SEE) && lastSeen(agent, out);
    }
}

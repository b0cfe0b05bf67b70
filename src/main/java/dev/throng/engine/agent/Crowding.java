package dev.throng.engine.agent;

import dev.throng.engine.space.Angles;
import dev.throng.engine.space.SpatialIndex;

/** Works out how overlapping allies push an agent that is under way. It belongs to a cursor. */
final class Crowding extends SpatialIndex.Search {
    /** A cell holds about this many agents that just touch. In a denser one, a fresh sample counts each tick. */
    private static final int MOST_PER_CELL = 24;

    /** An agent that touched nobody checks again about this often in a second. */
    private static final int CHECKS_PER_SECOND = 7;

    double pushX;
    double pushY;

    private final Agent agent;
    private final SpatialIndex living;
    private final int turnMask;
    private int team;
    private double perSpacing;

    Crowding(Agent agent, Stage stage) {
        this.agent = agent;
        living = stage.living();
        turnMask = Integer.highestOneBit(Math.max(1, stage.clock().rate() / CHECKS_PER_SECOND)) - 1;
    }

    /** Sets the push, and returns whether there is one. */
    boolean measure() {
        if (!agent.getFlag(Slots.CROWDED) && ((agent.now() + agent.id()) & turnMask) != 0) {
            return false;
        }
        double spacing = 2 * agent.kind().radius();
        perSpacing = 1 / spacing;
        team = agent.team();
        pushX = 0;
        pushY = 0;
        long sample = Agent.scramble(agent.id() + (agent.now() << 24)) >>> 33;
        living.search(this, agent.x(), agent.y(), spacing, SpatialIndex.NO_GROUP, MOST_PER_CELL, sample);
        boolean isPushed = pushX != 0 || pushY != 0;
        agent.setFlag(Slots.CROWDED, isPushed);
        return isPushed;
    }

    @Override
    protected void found(int entry, double dx, double dy, double distanceSquared) {
        if (living.key(entry) == agent.ref() || living.group(entry) != team) {
            return;
        }
        if (distanceSquared > 1e-18) {
            double strength = 1 / Math.sqrt(distanceSquared) - perSpacing;
            pushX -= dx * strength;
            pushY -= dy * strength;
        } else {
            // On the very same spot there is no "away", so each takes a direction of its own.
            double angle = (Agent.scramble(agent.id()) >>> 11) * 0x1p-53 * Angles.TURN;
            pushX += Angles.cos(angle);
            pushY += Angles.sin(angle);
        }
    }
}

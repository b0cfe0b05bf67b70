package dev.throng.engine.agent;

import dev.throng.engine.space.Angles;
import dev.throng.engine.space.index.SpatialIndex;

/** Works out how overlapping allies push an agent. It belongs to one thread, and never touches a row. */
public final class Crowding extends SpatialIndex.Search {
    /** A cell holds about this many agents that just touch. In a denser one, a fresh sample counts each tick. */
    private static final int MOST_PER_CELL = 24;

    /** An agent that touched nobody checks again about this often in a second. */
    private static final int CHECKS_PER_SECOND = 7;

    private final Environment environment;
    private final SpatialIndex living;
    private final int turnMask;
    private int self;
    private double perSpacing;
    private double pushX;
    private double pushY;

    public Crowding(Environment environment) {
        this.environment = environment;
        this.living = environment.living();
        turnMask = Integer.highestOneBit(Math.max(1, environment.clock().rate() / CHECKS_PER_SECOND)) - 1;
    }

    public boolean isDue(long ref) {
        return ((environment.clock().gameTick() + Refs.id(ref)) & turnMask) == 0
                || environment.population().isCrowded(ref);
    }

    /** Leaves the push on an entry of the index for {@link Steering} to use in this tick. */
    public void measure(int entry, double radius) {
        long ref = living.key(entry);
        self = entry;
        perSpacing = 0.5 / radius;
        pushX = 0;
        pushY = 0;
        long sample = Agent.scramble(Refs.id(ref) + (environment.clock().gameTick() << 24)) >>> 33;
        living.search(this, living.x(entry), living.y(entry), 2 * radius, SpatialIndex.NO_GROUP, MOST_PER_CELL, sample);
        environment.population().setCrowded(ref, pushX != 0 || pushY != 0);
        if (pushX != 0 || pushY != 0) {
            float[] pushes = environment.population().pushes;
            pushes[2 * Refs.seat(ref)] = (float) pushX;
            pushes[2 * Refs.seat(ref) + 1] = (float) pushY;
        }
    }

    @Override
    protected void found(int entry, double dx, double dy, double distanceSquared) {
        if (entry == self || living.group(entry) != living.group(self)) {
            return;
        }
        if (distanceSquared > 1e-18) {
            double strength = 1 / Math.sqrt(distanceSquared) - perSpacing;
            pushX -= dx * strength;
            pushY -= dy * strength;
        } else {
            // On the very same spot there is no "away", so each takes a direction of its own.
            double angle = (Agent.scramble(Refs.id(living.key(self))) >>> 11) * 0x1p-53 * Angles.TURN;
            pushX += Angles.cos(angle);
            pushY += Angles.sin(angle);
        }
    }
}

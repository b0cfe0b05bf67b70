package dev.throng.engine.agent;

import dev.throng.engine.state.Clock;

/**
 * Works out, while an agent acts, for how many of the next ticks it would only do the same again. It sleeps through
 * those: it stands, or glides on in a straight line, and neither its tree nor its modules run. No result depends on it.
 *
 * <p>Whatever runs in the agent's turn either says what would make it act otherwise, or forgoes the sleep. Whatever
 * touches the agent from outside wakes it. It belongs to a cursor.
 */
public final class Sleep {
    private final Agent agent;
    private long until;
    private long watched;
    private double room;
    private boolean glides;
    private boolean mustGlide;

    /** Expressions read it before the step has set it. */
    private boolean wasMoving;

    Sleep(Agent agent) {
        this.agent = agent;
    }

    /** Call before the agent's turn. */
    public void begin() {
        until = Clock.FOREVER;
        watched = Refs.NONE;
        room = Double.POSITIVE_INFINITY;
        glides = false;
        mustGlide = false;
        wasMoving = agent.getFlag(Slots.MOVING);
    }

    /** The next tick may go otherwise. */
    public void forgo() {
        until = 0;
    }

    /** This game tick may go otherwise. */
    public void until(long tick) {
        until = Math.min(until, tick);
    }

    /** Things may go otherwise once that agent's place, health or team changes, or it goes. */
    public void watch(long other) {
        if (other == agent.ref()) {
            within(0);
        } else if (watched == Refs.NONE) {
            watched = other;
        } else if (other != watched && other != Refs.NONE) {
            forgo();
        }
    }

    /** Things may go otherwise once the agent is this far from where its turn began. */
    public void within(double distance) {
        room = distance < room ? distance : room;
    }

    /** The agent follows its route, which a sleep does only if it glides. {@code period} is a power of two. */
    public void glideUntilTurn(int period) {
        mustGlide = true;
        until(((agent.now() + agent.id()) | (period - 1)) + 1 - agent.id());
    }

    /** The step says last that it would be taken again, and how long it is. */
    public void glide(double stepLength) {
        glides = mustGlide;
        until(glides ? agent.now() + (int) (room / stepLength) : 0);
    }

    public boolean glides() {
        return glides;
    }

    /** Call after the agent's turn. */
    public void end() {
        long ticks = until - agent.now() - 1;
        if (ticks > 0 && glides == mustGlide && wasMoving == agent.getFlag(Slots.MOVING)) {
            agent.population()
                    .sleepers()
                    .putToSleep(agent.ref(), (int) Math.min(ticks, Sleepers.MOST_TICKS), glides, watched);
        }
    }
}

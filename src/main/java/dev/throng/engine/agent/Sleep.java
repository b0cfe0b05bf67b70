package dev.throng.engine.agent;

import dev.throng.engine.state.Clock;

/**
 * Works out, while an agent thinks, for how many of the next ticks it would only do the same again. It sleeps through
 * those: neither its tree nor its modules run, and its body follows the order that they left. No result depends on it.
 *
 * <p>Whatever runs in the agent's turn either says what would make it act otherwise, or forgoes the sleep. Whatever
 * touches the agent from outside wakes it. It belongs to a cursor.
 */
public final class Sleep {
    private final Agent agent;
    private long until;
    private long watched;
    private int watches;

    Sleep(Agent agent) {
        this.agent = agent;
    }

    /** Call before the agent's turn. */
    public void begin() {
        until = Clock.FOREVER;
        watched = Refs.NONE;
        watches = 0;
    }

    /** The next tick may go otherwise. */
    public void forgo() {
        until = 0;
    }

    /** This game tick may go otherwise. */
    public void until(long tick) {
        until = Math.min(until, tick);
    }

    /** Things may go otherwise once that agent dies, is revived, changes teams or goes. */
    public void watchLife(long other) {
        if (other != watched && other != Refs.NONE && other != agent.ref()) {
            if (watched != Refs.NONE) {
                forgo();
            }
            watched = other;
        }
    }

    /** As {@link #watchLife}, and also once its place or health changes. It may be the agent itself. */
    public void watch(long other) {
        watchLife(other);
        watches |= other == agent.ref() ? Sleepers.OWN_PLACE : other == Refs.NONE ? 0 : Sleepers.OTHERS_PLACE;
    }

    /** The agent's order leads to that one, and has to follow it as it moves. */
    public void follow(long other) {
        watchLife(other);
        watches |= other == agent.ref() ? Sleepers.OWN_PLACE : other == Refs.NONE ? 0 : Sleepers.FOLLOWS;
    }

    /** Call after the agent's turn. */
    public void end() {
        agent.population().sleepers().putToSleep(agent.ref(), agent.now(), until, watched, watches);
    }

    /** In place of {@link #end}, for a later part of the turn, which can only shorten the sleep. */
    public void endLaterPart() {
        boolean isTimed = watched == Refs.NONE && watches == 0;
        agent.population().sleepers().shorten(agent.ref(), agent.now(), isTimed ? until : 0);
    }
}

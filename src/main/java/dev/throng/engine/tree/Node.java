package dev.throng.engine.tree;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.state.Slot;
import org.jspecify.annotations.Nullable;

/**
 * One node of a tree that all agents of an archetype share. It holds no agent's state: it reserves slots when it is
 * built, and reads them through the cursor. Every {@link #enter} is followed by exactly one {@link #exit}, and a node
 * that finishes leaves no child running.
 */
public abstract class Node {
    private static final int STATUS_BITS = 2;
    private static final int STATUS_MASK = (1 << STATUS_BITS) - 1;
    private static final int RUNNING = 1;
    private static final Status[] STATUSES = Status.values();

    protected final Node[] children;

    private final NodeLabel label;

    /** The status, under the low 30 bits of the tick of entry. That tick serves debuggers only, never behaviour. */
    private final int markSlot;

    protected Node(Blueprint blueprint) {
        children = blueprint.children().toArray(Node[]::new);
        label = blueprint.label();
        markSlot = blueprint.reserve("mark", Slot.Content.INT);
    }

    /** Runs once, when the agent spawns. */
    protected void setUp(Agent agent) {}

    /** Runs before the first tick of each visit. */
    protected void enter(Agent agent) {}

    protected abstract Status tick(Agent agent);

    /** Runs after the node has finished, or when it is aborted while running. It must not throw. */
    protected void exit(Agent agent, boolean aborted) {}

    /** False if it is known at load that the node never succeeds. */
    public boolean canSucceed() {
        return true;
    }

    /** For a debugger: the seconds until a cooldown opens. */
    protected @Nullable Double remaining(Agent agent) {
        return null;
    }

    /** Enters the node unless it is running, ticks it, and exits it if it has finished. */
    public final Status run(Agent agent) {
        int mark = agent.getInt(markSlot);
        Status status;
        try {
            if ((mark & STATUS_MASK) != RUNNING) {
                mark = (int) agent.now() << STATUS_BITS;
                enter(agent);
            }
            status = tick(agent);
        } catch (RuntimeException e) {
            status = fail(agent, e);
        }
        agent.setInt(markSlot, (mark & ~STATUS_MASK) | status.ordinal());
        if (status != Status.RUNNING) {
            exit(agent, false);
        }
        return status;
    }

    /** Exits the node if it is running, children first, and makes it fresh. */
    public final void abort(Agent agent) {
        int mark = agent.getInt(markSlot);
        if ((mark & STATUS_MASK) == RUNNING) {
            abortChildren(agent);
            exit(agent, true);
        }
        agent.setInt(markSlot, mark & ~STATUS_MASK);
    }

    /** The result of its last run, unless it has been aborted since. */
    public final Status status(Agent agent) {
        return STATUSES[agent.getInt(markSlot) & STATUS_MASK];
    }

    protected final void abortChildren(Agent agent) {
        for (Node child : children) {
            child.abort(agent);
        }
    }

    final NodeLabel label() {
        return label;
    }

    final boolean hasRun(Agent agent) {
        return agent.getInt(markSlot) != 0;
    }

    final int ticksSinceEntry(Agent agent) {
        return (((int) agent.now() << STATUS_BITS) - (agent.getInt(markSlot) & ~STATUS_MASK)) >>> STATUS_BITS;
    }

    private Status fail(Agent agent, RuntimeException cause) {
        abortChildren(agent);
        agent.effects().error(label.title() + " on line " + label.line(), cause);
        return Status.FAILURE;
    }
}

package dev.throng.engine.tree;

import dev.throng.engine.expression.Guard;
import java.util.stream.Stream;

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
    private static final int RUNNING = Status.RUNNING.ordinal();
private static final int FAILURE = Status.FAILURE.ordinal();
private static final int SUCCESS = Status.SUCCESS.ordinal();
    private static final Status[] STATUSES = Status.values();

    protected final Node[] children;

    private final NodeLabel label;

    /** The status, under the low 30 bits of the tick of entry. That tick serves debuggers only, never behaviour. */
    private final int markSlot;

 private final @Nullable Guard guard;
 private final boolean isOnlyItsGuard;

 /** The child that the guard comes from. */
 private final @Nullable Node leader;

 // Most nodes have neither hook, and an empty virtual call would cost as much as their work.
 private final boolean hasEnter = declares("enter");
 private final boolean hasExit = declares("exit");

    protected Node(Blueprint blueprint) { this(blueprint, null); }

 /** For a node that, when entered, fails at once and does nothing else unless {@code guard} holds. */
 protected Node(Blueprint blueprint, @Nullable Guard guard) {
        children = blueprint.children().toArray(Node[]::new);
        label = blueprint.label();
        markSlot = blueprint.reserve("mark", Slot.Content.INT);
 this.guard = guard;
 leader = guard == null || children.length == 0 ? null : children[0];
 isOnlyItsGuard = guard != null && leader == null && guard.isWhole();
 }

 /** The guard of a node that starts with its first child, and fails when that does. */
 protected static @Nullable Guard guardOfFirstChild(Blueprint blueprint) {
   return blueprint.children().isEmpty() ? null : blueprint.children().get(0).guard;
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
        if ((mark & STATUS_MASK) == RUNNING) {
            return visit(agent, mark, false);
        }
        int entry = (int) agent.now() << STATUS_BITS;
        if (guard != null && !guard.holds(agent)) {
            markFailed(agent, entry | FAILURE);
            return Status.FAILURE;
        }
        if (isOnlyItsGuard) {
            agent.setInt(markSlot, entry | SUCCESS);
            return Status.SUCCESS;
        }
        return visit(agent, entry, hasEnter);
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

    /** During its tick: whether an earlier tick left it running. */
    protected final boolean isResumed(Agent agent) {
        return (agent.getInt(markSlot) & STATUS_MASK) == RUNNING;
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

    private Status visit(Agent agent, int mark, boolean entering) {
        Status status;
        try {
            if (entering) {
                enter(agent);
            }
            status = tick(agent);
        } catch (RuntimeException e) {
            status = fail(agent, e);
        }
        agent.setInt(markSlot, (mark & ~STATUS_MASK) | status.ordinal());
        if (hasExit && status != Status.RUNNING) {
            exit(agent, false);
        }
        return status;
    }

    /** Leaves what running the nodes down to the condition would have left. */
    private void markFailed(Agent agent, int mark) {
        agent.setInt(markSlot, mark);
        if (leader != null) {
            leader.markFailed(agent, mark);
        }
    }

    private boolean declares(String hook) {
        return Stream.<Class<?>>iterate(getClass(), type -> type != Node.class, Class::getSuperclass)
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .anyMatch(method -> method.getName().equals(hook));
    }

    private Status fail(Agent agent, RuntimeException cause) {
        abortChildren(agent);
        agent.effects().error(label.title() + " on line " + label.line(), cause);
        return Status.FAILURE;
    }
}

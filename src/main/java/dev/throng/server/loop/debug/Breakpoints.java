package dev.throng.server.loop.debug;

import dev.throng.engine.tree.NodeView;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world's breakpoints. They belong to the world's thread, and last until the server stops. */
public final class Breakpoints {
    private static final int MOST = 1000;

    private final List<Breakpoint> all = new ArrayList<>();

    /** Those of agents that still exist. */
    public List<Breakpoint> list(World world) {
        all.removeIf(breakpoint -> world.query().position(breakpoint.agent()) == null);
        return List.copyOf(all);
    }

    public List<Breakpoint> add(World world, Breakpoint breakpoint) {
        if (world.query().position(breakpoint.agent()) == null) {
            throw new Refusal(Refusal.Kind.NOT_FOUND, "there is no agent " + breakpoint.agent());
        }
        NodeView tree = world.query().tree(breakpoint.agent());
        if (tree == null || !contains(tree, breakpoint.node())) {
            throw new Refusal(
                    Refusal.Kind.NOT_FOUND, "agent " + breakpoint.agent() + " has no node " + breakpoint.node());
        }
        if (!list(world).contains(breakpoint)) {
            if (all.size() >= MOST) {
                throw new Refusal(Refusal.Kind.CONFLICT, "a world can have at most " + MOST + " breakpoints");
            }
            all.add(breakpoint);
            // Earlier entries do not count.
            world.query().takeEntry(breakpoint.agent(), breakpoint.node());
        }
        return list(world);
    }

    private static boolean contains(NodeView tree, int node) {
        return tree.id() == node || tree.children().stream().anyMatch(child -> contains(child, node));
    }

    public List<Breakpoint> remove(World world, Breakpoint breakpoint) {
        if (!all.remove(breakpoint)) {
            throw new Refusal(
                    Refusal.Kind.NOT_FOUND,
                    "agent " + breakpoint.agent() + " has no breakpoint on node " + breakpoint.node());
        }
        return list(world);
    }

    /** The first that the tick just finished ran into. */
    @Nullable
    public BreakpointHit hit(World world) {
        BreakpointHit first = null;
        for (Breakpoint breakpoint : all) {
            if (world.query().takeEntry(breakpoint.agent(), breakpoint.node()) && first == null) {
                first = new BreakpointHit(breakpoint.agent(), breakpoint.node(), world.tick());
            }
        }
        return first;
    }
}

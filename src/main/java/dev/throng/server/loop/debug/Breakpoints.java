package dev.throng.server.loop.debug;

import dev.throng.engine.tree.NodeLabel;
import dev.throng.engine.tree.NodeView;
import dev.throng.engine.tree.Tree;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A world's breakpoints. They belong to the world's thread, and last until the server stops. */
public final class Breakpoints {
    private static final int MOST = 1000;

    /** A breakpoint with the tree that its node's id is of. */
    private record Anchor(Breakpoint at, Tree tree) {}

    private final List<Anchor> all = new ArrayList<>();
    private final List<LostBreakpoint> lost = new ArrayList<>();

    /** Those that an agent ran into before it despawned. The end of the tick is too late to ask it. */
    private final Set<Breakpoint> enteredByDeparted = new HashSet<>();

    private @Nullable Anchor hit;
    private long hitTick;

    /** Takes up a world that has come into memory, or come back after a rollback. */
    public void attach(World world) {
        hit = null;
        enteredByDeparted.clear();
        world.onDespawn(agent -> noteLastEntries(world, agent));
        followReload(world);
        // The replay has entered their nodes once more.
        all.forEach(anchor -> takeEntry(world, anchor.at()));
    }

    /** Those of agents that still exist. */
    public BreakpointList list(World world) {
        all.removeIf(anchor -> !exists(world, anchor.at().agent()));
        lost.removeIf(each -> !exists(world, each.agent()));
        return new BreakpointList(all.stream().map(Anchor::at).toList(), List.copyOf(lost));
    }

    public BreakpointList add(World world, Breakpoint breakpoint) {
        if (!exists(world, breakpoint.agent())) {
            throw new Refusal(Refusal.Kind.NOT_FOUND, "there is no agent " + breakpoint.agent());
        }
        Tree tree = world.query().sharedTree(breakpoint.agent());
        if (tree == null || breakpoint.node() < 0 || breakpoint.node() >= tree.size()) {
            throw new Refusal(
                    Refusal.Kind.NOT_FOUND, "agent " + breakpoint.agent() + " has no node " + breakpoint.node());
        }
        if (!list(world).breakpoints().contains(breakpoint)) {
            if (all.size() >= MOST) {
                throw new Refusal(Refusal.Kind.CONFLICT, "a world can have at most " + MOST + " breakpoints");
            }
            all.add(new Anchor(breakpoint, tree));
            // Earlier entries do not count.
            takeEntry(world, breakpoint);
        }
        lost.removeIf(each -> each.agent() == breakpoint.agent());
        return list(world);
    }

    public BreakpointList remove(World world, Breakpoint breakpoint) {
        if (!all.removeIf(anchor -> anchor.at().equals(breakpoint))) {
            throw new Refusal(
                    Refusal.Kind.NOT_FOUND,
                    "agent " + breakpoint.agent() + " has no breakpoint on node " + breakpoint.node());
        }
        lost.removeIf(each -> each.agent() == breakpoint.agent());
        return list(world);
    }

    public BreakpointList clear(World world) {
        all.clear();
        lost.clear();
        return list(world);
    }

    /** Whether the tick just finished ran into one. The first is then the {@link #hit}. */
    public boolean checkTick(World world) {
        hit = null;
        for (Anchor anchor : all) {
            if ((takeEntry(world, anchor.at()) || enteredByDeparted.contains(anchor.at())) && hit == null) {
                hit = anchor;
                hitTick = world.tick();
            }
        }
        enteredByDeparted.clear();
        return hit != null;
    }

    /** What stopped the world's last tick. */
    public @Nullable BreakpointHit hit() {
        return hit == null ? null : new BreakpointHit(hit.at().agent(), hit.at().node(), hitTick);
    }

    /** Moves each breakpoint, and the hit, to where its node now is. */
    public void followReload(World world) {
        IdentityHashMap<Tree, NodeMatch> matches = new IdentityHashMap<>();
        List<Anchor> before = List.copyOf(all);
        all.clear();
        for (Anchor anchor : before) {
            Anchor moved = follow(world, anchor, matches);
            if (moved != null) {
                all.add(moved);
            } else {
                NodeLabel node = anchor.tree().label(anchor.at().node());
                lost.add(new LostBreakpoint(anchor.at().agent(), node.type(), node.name(), node.detail()));
            }
        }
        lost.subList(0, Math.max(0, lost.size() - MOST)).clear();
        hit = hit == null ? null : follow(world, hit, matches);
    }

    /** Null if its node has gone. */
    private static @Nullable Anchor follow(World world, Anchor anchor, IdentityHashMap<Tree, NodeMatch> matches) {
        long agent = anchor.at().agent();
        Tree tree = world.query().sharedTree(agent);
        if (!exists(world, agent) || anchor.tree().equals(tree)) {
            return anchor;
        }
        if (tree == null) {
            return null;
        }
        NodeView node = matches.computeIfAbsent(anchor.tree(), old -> new NodeMatch(old.outline(), tree.outline()))
                .find(anchor.at().node());
        return node == null ? null : new Anchor(new Breakpoint(agent, node.id()), tree);
    }

    private void noteLastEntries(World world, long agent) {
        for (int i = 0; i < all.size(); i++) {
            Breakpoint breakpoint = all.get(i).at();
            if (breakpoint.agent() == agent && takeEntry(world, breakpoint)) {
                enteredByDeparted.add(breakpoint);
            }
        }
    }

    private static boolean takeEntry(World world, Breakpoint breakpoint) {
        return world.query().takeEntry(breakpoint.agent(), breakpoint.node());
    }

    private static boolean exists(World world, long agent) {
        return world.query().position(agent) != null;
    }
}

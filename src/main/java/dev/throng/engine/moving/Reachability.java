package dev.throng.engine.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.path.Path;

/** Says whether an agent has a way to a place, from the level's connectivity alone. Safe on the tick's threads. */
public final class Reachability {
    /** How far beyond its body an agent counts as touching a place where it cannot stand. */
    private static final double MARGIN = 1;

    private Reachability() {}

    /**
     * A place by a wall or just off the mesh counts if the agent can stand beside it, on its side of the wall. One that
     * is crossing a link goes by where it will land. It overwrites {@link Agent#point}.
     */
    public static boolean canReach(Agent agent, double x, double y, double z) {
        Point end = agent.point();
        int exit = agent.type().linkExit();
        if (exit >= 0 && agent.getObject(exit) instanceof Path landing) {
            end.set(landing.x(0), landing.y(0), landing.z(0));
        } else {
            end.set(agent.x(), agent.y(), agent.z());
        }
        if (!agent.type().terrain().hasPath(end.x, end.y, end.z, x, y, z, end)) {
            return false;
        }
        double gap = Vec.length(x - end.x, y - end.y);
        return gap == 0 || (gap <= agent.type().radius() + MARGIN && agent.wouldSee(end.x, end.y, end.z, x, y, end.z));
    }
}

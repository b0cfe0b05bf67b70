package dev.throng.engine.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.level.MeshTerrain;
import dev.throng.engine.space.level.Terrain;

/** Finds the floor for places that come with no exact height. */
public final class Footing {
    private static final double NOISE = 1e-6;

    private Footing() {}

    /** Whether a straight walk leads from a free place to ({@code x}, {@code y}). If so, {@code from} is moved there. */
    public static boolean walkTo(Agent agent, Point from, double x, double y) {
        Terrain terrain = agent.type().terrain();
        if (agent.hasFloors()) {
            terrain.move(from, x - from.x, y - from.y);
            return Math.abs(from.x - x) + Math.abs(from.y - y) < NOISE;
        }
        boolean isFree = terrain.canWalk(from.x, from.y, x, y);
        from.set(x, y);
        return isFree;
    }

    /** Whether the agent could stand at a place. On a mesh, its z becomes that of the floor. */
    public static boolean canStand(Agent agent, Point place) {
        Terrain terrain = agent.type().terrain();
        boolean isFree = terrain.isFree(place.x, place.y, place.z);
        if (isFree && agent.hasFloors()) {
            terrain.nearestFree(place);
        }
        return isFree;
    }

    /**
     * Brings a goal onto the mesh. An agent that is off it is only lowered or raised, so that ranges to it still hold.
     *
     * @param other the agent at the goal, or {@link Refs#NONE} for a point
     */
    public static void ground(Agent agent, Point goal, long other) {
        if (agent.type().terrain() instanceof MeshTerrain terrain) {
            if (other == Refs.NONE) {
                terrain.settle(goal);
            } else {
                goal.z = Steering.of(agent).goalHeights().under(agent, terrain, goal, other);
            }
        }
    }
}

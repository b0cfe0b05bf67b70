package dev.throng.engine.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.level.Terrain;

/**
 * The places from which an agent is at a goal that it has no way to: in reach of it, with no wall between. They are
 * numbered from 1 round the goal. Finding one searches no path, so a mover can fail on the tick that it starts.
 */
final class Vantage {
    static final int NONE = -1;

    private static final int PLACES = 48;

    /** They lie just inside the reach, so that an agent is within it before it has to land on one. */
    private static final double SHARE_OF_REACH = 0.99;

    private Vantage() {}

    /** The nearest to the agent that it has a way to, or {@link #NONE}. */
    static int find(Agent agent, double goalX, double goalY, double z, double reach) {
        Terrain terrain = agent.type().terrain();
        int best = NONE;
        double nearest = Double.POSITIVE_INFINITY;
        for (int place = 1; place <= PLACES; place++) {
            double x = x(place, goalX, reach);
            double y = y(place, goalY, reach);
            double distance = agent.distanceTo(x, y, z);
            // A place with a straight walk to the goal is as cut off as the goal, and that is the quicker test.
            if (distance < nearest
                    && !terrain.canWalk(x, y, z, goalX, goalY, z)
                    && !terrain.isCutOff(agent.x(), agent.y(), agent.z(), x, y, z)
                    && terrain.isFree(x, y, z)
                    && agent.wouldSee(x, y, z, goalX, goalY, z)) {
                best = place;
                nearest = distance;
            }
        }
        return best;
    }

    static double x(int place, double goalX, double reach) {
        return goalX + SHARE_OF_REACH * reach * Angles.cos(place * Angles.TURN / PLACES);
    }

    static double y(int place, double goalY, double reach) {
        return goalY + SHARE_OF_REACH * reach * Angles.sin(place * Angles.TURN / PLACES);
    }
}

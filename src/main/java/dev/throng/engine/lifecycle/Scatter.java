package dev.throng.engine.lifecycle;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.moving.Footing;
import dev.throng.engine.space.Point;

/** Draws the place of a newborn from the disc of its spawn's {@code spread}. */
final class Scatter {
    /** After so many draws behind walls it halves the disc, which soon fits a room of any size. */
    private static final int DRAWS_PER_SIZE = 8;

    private static final int SIZES = 24;

    private Scatter() {}

    /** Moves a free centre to a random place that the agent could walk to from there in a straight line. */
    static void around(Agent agent, Point centre, double spread) {
        double x = centre.x;
        double y = centre.y;
        double z = centre.z;
        for (int draw = 0; draw < DRAWS_PER_SIZE * SIZES; draw++) {
            agent.randomPoint(x, y, 0, Math.scalb(spread, -(draw / DRAWS_PER_SIZE)), centre);
            double drawnX = centre.x;
            double drawnY = centre.y;
            centre.set(x, y, z);
            if (Footing.walkTo(agent, centre, drawnX, drawnY)) {
                return;
            }
        }
        centre.set(x, y, z);
    }
}

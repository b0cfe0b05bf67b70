package dev.throng.engine.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.level.MeshTerrain;
import java.util.stream.Stream;

/**
 * The floor's height under the agents that others walk to. A crowd chases a few players, who may jump or stand beside
 * the mesh, where the floor takes long to find. So it keeps the last few answers for a tick. It belongs to a cursor.
 */
final class GoalHeights {
    private static final int KEPT = 8;

    private static final class Answer {
        long tick = -1;
        int type;
        final Point place = new Point();
        double height;
    }

    private final Answer[] answers = Stream.generate(Answer::new).limit(KEPT).toArray(Answer[]::new);
    private final Point settled = new Point();

    /** Under a place where {@code other} is or was seen, as the agent's own terrain has it. */
    double under(Agent agent, MeshTerrain terrain, Point place, long other) {
        Answer answer = answers[(int) (Refs.id(other) % KEPT)];
        boolean isKnown = answer.tick == agent.now()
                && answer.type == agent.type().index()
                && answer.place.x == place.x
                && answer.place.y == place.y
                && answer.place.z == place.z;
        if (!isKnown) {
            settled.set(place.x, place.y, place.z);
            terrain.settle(settled);
            answer.tick = agent.now();
            answer.type = agent.type().index();
            answer.place.set(place.x, place.y, place.z);
            answer.height = settled.z;
        }
        return answer.height;
    }
}

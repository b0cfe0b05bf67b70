package dev.throng.engine.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Population;
import dev.throng.engine.crowd.NearBodies;
import dev.throng.engine.crowd.Stance;
import dev.throng.engine.space.index.SpatialIndex;
import dev.throng.engine.space.path.PathRequest;

/** Tells a search for a detour of the allies round an agent that will not make way. */
public final class FirmBodies extends SpatialIndex.Search {
    private static final double RANGE_IN_RADII = 40;
    private static final int MOST = 48;
    private static final int MOST_PER_CELL = 128;

    private final Agent agent;
    private final PathRequest request;
    private int count;

    private FirmBodies(Agent agent, PathRequest request) {
        this.agent = agent;
        this.request = request;
    }

    /** Call between the agents' steps and the next tick. */
    public static void avoid(Agent agent, PathRequest request) {
        double range = RANGE_IN_RADII * agent.type().radius();
        agent.environment()
                .living()
                .search(
                        new FirmBodies(agent, request),
                        agent.x(),
                        agent.y(),
                        range,
                        SpatialIndex.NO_GROUP,
                        MOST_PER_CELL,
                        0);
    }

    @Override
    protected void found(int entry, double dx, double dy, double distanceSquared) {
        SpatialIndex living = agent.environment().living();
        Population population = agent.population();
        long ref = living.key(entry);
        if (ref != agent.ref()
                && NearBodies.minds(agent.environment().relations(), agent.team(), living, entry)
                && population.isAlive(ref)
                && agent.environment().shareFloor(agent.ref(), ref)
                && Stance.isFirm(population.bodies().stance(ref))) {
            request.avoiding(
                    population.x(ref),
                    population.y(ref),
                    population.z(ref),
                    agent.type().radius() + population.type(ref).radius());
            if (++count == MOST) {
                stop();
            }
        }
    }
}

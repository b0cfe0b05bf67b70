package dev.throng.engine.agent;

import dev.throng.engine.space.index.Points;

/**
 * The living or the dead, as points for a spatial index: in id order, keyed by reference, grouped by team and tagged with
 * their stances. The dormant are left out.
 */
public record AgentPoints(Population population, boolean alive) implements Points {
    @Override
    public int length() {
        DormantAgents dormant = population.dormant();
        return dormant == null ? population.roster().length() : dormant.activeLength();
    }

    @Override
    public long key(int position) {
        DormantAgents dormant = population.dormant();
        long ref = dormant == null ? population.roster().at(position) : dormant.activeAt(position);
        return ref != Refs.NONE && (population.hp(ref) > 0) == alive ? ref : ABSENT;
    }

    @Override
    public boolean hasHeights() {
        return population.hasFloors();
    }

    @Override
    public double z(long ref) {
        return population.z(ref);
    }

    @Override
    public long tag(long ref) {
        return population.bodies().stance(ref);
    }

    @Override
    public double x(long ref) {
        return population.x(ref);
    }

    @Override
    public double y(long ref) {
        return population.y(ref);
    }

    @Override
    public int group(long ref) {
        return population.team(ref);
    }
}

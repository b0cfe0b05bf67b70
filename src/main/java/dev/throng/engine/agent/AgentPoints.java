package dev.throng.engine.agent;

import dev.throng.engine.space.index.Points;

/** The living or the dead, as points for a spatial index: in id order, keyed by reference and grouped by team. The dormant are left out. */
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
        return population.isAlive(ref) == alive ? ref : ABSENT;
    }

    @Override
    public boolean holds(long ref) {
        boolean matches =
                alive ? population.isAlive(ref) : population.current(ref) != Refs.NONE && !population.isAlive(ref);
        return matches && !population.isDormant(ref);
    }

    @Override
    public int changes(long ref) {
        return population.sleepers().stirs(ref);
    }

    @Override
    public long prefetch(long ref) {
        return population.prefetchSeat(ref) + population.team(ref);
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

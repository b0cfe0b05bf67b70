package dev.throng.engine.agent;

import dev.throng.engine.agent.combat.EffectTable;
import dev.throng.engine.agent.combat.Projectiles;
import dev.throng.engine.document.Limits;
import dev.throng.engine.space.index.SpatialIndex;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.state.Clock;

/**
 * What all agents of a world share. It does not change while they run.
 *
 * @param living the living agents as of the last tick, keyed by reference and grouped by team
 */
public record Environment(
        Clock clock,
        Population population,
        Level level,
        SpatialIndex living,
        int maxAgents,
        Limits limits,
        Allowance allowance,
        EffectTable effects,
        Projectiles projectiles) {
    /** No agent goes farther than this from the origin on either axis. */
    public static final double EDGE = 1e6;

    /** With an index that has yet to be built. */
    public Environment(Clock clock, Population population, Level level, int maxAgents, Limits limits) {
        this(
                clock,
                population,
                level,
                new SpatialIndex(new Bodies(population, true)),
                maxAgents,
                limits,
                population.allowance,
                new EffectTable(clock),
                new Projectiles());
    }

    public Relations relations() {
        return population.teams().relations();
    }

    /** How two agents that exist stand to each other. */
    public Relation relation(long agent, long other) {
        return relations().between(population.team(agent), population.team(other));
    }

    public static double confine(double coordinate) {
        return coordinate > EDGE ? EDGE : coordinate < -EDGE ? -EDGE : coordinate;
    }
}

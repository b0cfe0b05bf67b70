package dev.throng.engine.agent;

import dev.throng.engine.agent.combat.EffectTable;
import dev.throng.engine.agent.combat.Projectiles;
import dev.throng.engine.agent.team.Relation;
import dev.throng.engine.agent.team.Relations;
import dev.throng.engine.document.Limits;
import dev.throng.engine.space.Vec;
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
                population.newIndex(true),
                maxAgents,
                limits,
                population.allowance,
                new EffectTable(clock, population.sleepers()),
                new Projectiles());
    }

    public boolean hasFloors() {
        return population.hasFloors();
    }

    /** A vector as this world shows it: with a z only if it has floors. */
    public Vec vec(double x, double y, double z) {
        return hasFloors() ? new Vec(x, y, z) : new Vec(x, y);
    }

    /** The height of a place that comes from outside. A flat world ignores it. */
    public double heightOf(Vec place, double otherwise) {
        return hasFloors() ? place.zOr(otherwise) : 0;
    }

    /** Whether an agent that a search from above has found is also within the radius when height counts. */
    public boolean isInReach(long ref, double x, double y, double z, double radius) {
        return !hasFloors()
                || Vec.length(population.x(ref) - x, population.y(ref) - y, population.z(ref) - z) <= radius;
    }

    /** Whether two agents are at heights where their bodies can meet. */
    public boolean shareFloor(long agent, long other) {
        if (!hasFloors()) {
            return true;
        }
        double rise = population.z(other) - population.z(agent);
        return Math.abs(rise) < population.type(rise > 0 ? agent : other).headroom();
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

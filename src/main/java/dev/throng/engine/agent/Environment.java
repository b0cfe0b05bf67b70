package dev.throng.engine.agent;

import dev.throng.engine.document.Limits;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.index.SpatialIndex;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.state.Clock;
import dev.throng.engine.team.Relation;
import dev.throng.engine.team.Relations;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What all agents of a world share. It does not change while they run. */
public final class Environment {
    /** No agent goes farther than this from the origin on either axis. */
    public static final double EDGE = 1e6;

    private final long seed;
    private final Clock clock;
    private final Population population;
    private final Level level;
    private final SpatialIndex living;
    private final Locator locator;
    private final int maxAgents;
    private final Limits limits;
    private final Map<Class<?>, List<Object>> systems = new HashMap<>();
    private @Nullable Agent cursor;
    private Modifiers modifiers = Modifiers.NONE;

    public Environment(long seed, Clock clock, Population population, Level level, int maxAgents, Limits limits) {
        this.seed = seed;
        this.clock = clock;
        this.population = population;
        this.level = level;
        this.maxAgents = maxAgents;
        this.limits = limits;
        living = population.newIndex(true);
        locator = new Locator(population, living);
    }

    /** From now on a system is found by its class, and by each interface that its class names. */
    public void addSystem(Object system) {
        Stream.concat(Stream.of(system.getClass()), Stream.of(system.getClass().getInterfaces()))
                .forEach(type -> systems.computeIfAbsent(type, unused -> new ArrayList<>())
                        .add(system));
    }

    public <T> T system(Class<T> type) {
        List<T> found = systems(type);
        if (found.isEmpty()) {
            throw new IllegalStateException("this world has no " + type.getSimpleName()
                    + ": SystemTypes.ALL must list it, and before any system whose constructor asks for it");
        }
        return found.get(0);
    }

    /** In the order in which they were added. */
    @SuppressWarnings("unchecked") // A system is filed only under its own types.
    public <T> List<T> systems(Class<T> type) {
        return (List<T>) systems.getOrDefault(type, List.of());
    }

    /** A cursor for the command or the intent that is being applied. A system has its own. */
    public Agent cursor() {
        if (cursor == null) {
            cursor = new Agent(this);
        }
        return cursor;
    }

    public long seed() {
        return seed;
    }

    public Clock clock() {
        return clock;
    }

    public Population population() {
        return population;
    }

    public Level level() {
        return level;
    }

    /** The living agents as of the last tick, keyed by reference and grouped by team. */
    public SpatialIndex living() {
        return living;
    }

    public Locator locator() {
        return locator;
    }

    public int maxAgents() {
        return maxAgents;
    }

    public Limits limits() {
        return limits;
    }

    public Allowance allowance() {
        return population.allowance;
    }

    public Modifiers modifiers() {
        return modifiers;
    }

    public void setModifiers(Modifiers modifiers) {
        this.modifiers = modifiers;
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
        return !hasFloors() || shareFloor(agent, other, population.z(other) - population.z(agent));
    }

    /** As above, on a mesh, given how far the other is above the agent. */
    public boolean shareFloor(long agent, long other, double rise) {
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

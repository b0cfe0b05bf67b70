package dev.throng.engine.world;

import com.carrotsearch.hppc.LongArrayList;
import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Page;
import dev.throng.engine.agent.Population;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.event.EventType;
import dev.throng.engine.level.LevelLimits;
import dev.throng.engine.level.LevelSpec;
import dev.throng.engine.level.LevelTypes;
import dev.throng.engine.snapshot.LevelSection;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Blocks;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.LevelPlan;
import dev.throng.engine.space.level.Link;
import dev.throng.engine.space.level.Obstacle;
import dev.throng.engine.value.Datum;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/** Changes a world's level, moves agents out of what closes on them, and reports it. Not while agents run. */
final class LevelChanges {
    // A step tests one triangle against one side of an obstacle.
    private static final long STEPS_TO_COPY_A_TRIANGLE = 500;
    private static final long STEPS_OF_A_LONG_CUT = 100_000_000;

    private final WorldParts world;
    private final Level level;
    private final Population population;
    private final Agent cursor;

    /** What trees have asked of obstacles in this tick. The last word counts. */
    private final Map<String, Boolean> switches = new LinkedHashMap<>();

    /** As it was last given whole. The level itself knows how its obstacles and links have changed since. */
    private LevelSpec written;

    LevelChanges(WorldParts world, LevelSpec written) {
        this.world = world;
        this.written = written;
        level = world.environment.level();
        population = world.environment.population();
        cursor = new Agent(world.environment);
    }

    /** The level as it stands, as its author would write it. */
    LevelSpec source() {
        LevelPlan now = level.plan();
        return new LevelSpec(
                written.bounds(),
                written.walls(),
                now.obstacles(),
                written.regions(),
                now.links(),
                written.tiles(),
                written.navmesh());
    }

    LevelSection.Saved save() {
        return new LevelSection.Saved(source(), level.revision());
    }

    /** Which limit a command would take the level past. Switching an obstacle passes none. */
    Optional<String> limitPassedBy(Command command) {
        if (!(command instanceof Command.SetObstacle change) || change.points() == null) {
            return Optional.empty();
        }
        Obstacle old = level.obstacle(change.obstacle());
        int added = change.points().size() - (old == null ? 0 : old.points().size());
        LevelSpec now = source();
        Limits limits = world.environment.limits();
        int obstacles = old == null ? now.obstacles().size() + 1 : 0;
        List<Vec> points = change.points();
        return (added > 0 ? LevelLimits.faultOf(obstacles, now.vertices() + added, limits) : Optional.<String>empty())
                .or(() -> LevelLimits.tangleWith(now, change.obstacle(), points, limits));
    }

    Outcome apply(Command.SetObstacle change) {
        Obstacle old = level.obstacle(change.obstacle());
        if (old == null) {
            if (change.points() == null) {
                return noObstacle(change.obstacle(), " (a new one needs 'points')");
            }
            old = new Obstacle(change.obstacle(), change.points(), LevelTypes.EVERYTHING, true);
        }
        put(new Obstacle(
                old.name(),
                change.points() == null
                        ? old.points()
                        : change.points().stream()
                                .map(point -> world.environment.vec(point.x(), point.y(), point.zOr(0)))
                                .toList(),
                change.blocks() == null ? old.blocks() : Set.copyOf(change.blocks()),
                Objects.requireNonNullElse(change.enabled(), old.enabled()),
                change.height() == null || !population.hasFloors() ? old.height() : change.height()));
        return Outcome.DONE;
    }

    Outcome apply(Command.RemoveObstacle removal) {
        if (!level.removeObstacle(removal.obstacle())) {
            return noObstacle(removal.obstacle(), "");
        }
        report(List.of("obstacle", "enabled", "removed"), new Datum.Text(removal.obstacle()), Datum.FALSE, Datum.TRUE);
        return Outcome.DONE;
    }

    Outcome apply(Command.SetLink change) {
        if (level.link(change.link()) == null) {
            return notFound("link", change.link(), level.plan().links().stream().map(Link::name), "");
        }
        if (level.changeLink(change.link(), change.enabled(), change.cost())) {
            Link link = Objects.requireNonNull(level.link(change.link()));
            report(
                    List.of("link", "enabled", "cost"),
                    new Datum.Text(link.name()),
                    Datum.of(link.enabled()),
                    new Datum.Num(link.pathCost()));
        }
        return Outcome.DONE;
    }

    Outcome apply(Command.ReplaceLevel replacement) {
        if (population.hasFloors() != (replacement.level().navmesh() != null)) {
            String message = population.hasFloors()
                    ? "this world has a 'navmesh', so its new level needs one too; for a flat level, create another world"
                    : "this world is flat, so its new level cannot have a 'navmesh'; create another world for that";
            return new Outcome.Refused(Outcome.Reason.CONFLICT, message, List.of(new Fault("navmesh", 0, message)));
        }
        world.regionEvents.across(() -> {
            level.replace(replacement.level().plan());
            written = replacement.level();
            // From here on, stopping would leave the command half applied.
            level.checkTimeWith(() -> {});
            world.runners.prepareTerrains(world.runners.library());
            report(List.of());
            population.roster().stream().forEach(ref -> free(ref, population.hasFloors()));
        });
        return Outcome.DONE;
    }

    void askToSwitch(String obstacle, boolean enabled) {
        switches.put(obstacle, enabled);
    }

    /** Applies what trees have asked for, once for each obstacle however many asked. */
    void applySwitches() {
        switches.forEach((name, enabled) ->
                put(Objects.requireNonNull(level.obstacle(name)).withEnabled(enabled)));
        forgetSwitches();
    }

    void forgetSwitches() {
        switches.clear();
    }

    private void put(Obstacle obstacle) {
        if (!cutInAtOnce(obstacle) && !level.putObstacle(obstacle)) {
            return;
        }
        List<String> keys = List.of("obstacle", "enabled", "points", "blocks", "height");
        report(
                population.hasFloors() ? keys : keys.subList(0, 4),
                new Datum.Text(obstacle.name()),
                Datum.of(obstacle.enabled()),
                new Datum.Items(
                        obstacle.points().stream().<Datum>map(Datum.Vector::of).toList()),
                new Datum.Items(obstacle.blocks().stream()
                        .<Datum>map(kind -> new Datum.Text(Spelling.keyword(kind.name())))
                        .toList()),
                new Datum.Num(obstacle.height()));
        if (obstacle.enabled() && obstacle.blocks().contains(Blocks.MOVEMENT)) {
            freeThoseUnder(obstacle.points());
        }
    }

    /**
     * A mesh takes obstacles in at the next question, so that a batch of them is cut once, but nothing can stop that
     * cut. One that could take long is made here, where being stopped leaves the level as it was.
     */
    private boolean cutInAtOnce(Obstacle obstacle) {
        if (!level.hasFloors() || !obstacle.blocks().contains(Blocks.MOVEMENT)) {
            return false;
        }
        Obstacle old = level.obstacle(obstacle.name());
        if (old != null && old.withEnabled(obstacle.enabled()).equals(obstacle)) {
            return false;
        }
        LevelPlan next = level.plan().with(obstacle);
        long triangles = Objects.requireNonNull(next.navmesh()).floors().triangles();
        long steps = STEPS_TO_COPY_A_TRIANGLE * triangles;
        for (Obstacle each : next.obstacles()) {
            steps += each.points().size() * (triangles + each.points().size());
        }
        if (steps * MemoryEstimate.radii(world.runners.library().all()) < STEPS_OF_A_LONG_CUT) {
            return false;
        }
        level.replace(next);
        return true;
    }

    /** Goes through all agents, which is quicker than building the index that the last tick left stale. */
    private void freeThoseUnder(List<Vec> polygon) {
        Envelope box = new Envelope();
        for (Vec point : polygon) {
            box.expandToInclude(point.x(), point.y());
        }
        LongArrayList near = new LongArrayList();
        for (int number = 0; number < population.pageCount(); number++) {
            Page page = population.page(number);
            if (page != null) {
                findNear(box, page, near);
            }
        }
        near.sort();
        for (int i = 0; i < near.size(); i++) {
            long ref = near.get(i);
            if (!world.runners.of(ref).isCrossing(cursor.at(ref))) {
                free(ref, false);
            }
        }
    }

    private void findNear(Envelope box, Page page, LongArrayList found) {
        // Round a corner, a body keeps a little more than its radius.
        double reach = 2 * page.type().radius() + 1e-3;
        double left = box.getMinX() - reach;
        double right = box.getMaxX() + reach;
        for (long rows = page.occupied(); rows != 0; rows &= rows - 1) {
            double x = cursor.at(page, Long.numberOfTrailingZeros(rows)).x();
            if (x >= left && x <= right && cursor.y() >= box.getMinY() - reach && cursor.y() <= box.getMaxY() + reach) {
                found.add(cursor.ref());
            }
        }
    }

    /** {@code always}: a new mesh may lie a little higher or lower, where a place still counts as free. */
    private void free(long ref, boolean always) {
        ArchetypeRunner runner = world.runners.of(ref);
        if (!runner.isPuppet
                && (always || !runner.type.terrain().isFree(population.x(ref), population.y(ref), population.z(ref)))) {
            world.lifeCycle.place(cursor.at(ref), runner, cursor.x(), cursor.y(), cursor.z());
        }
    }

    private void report(List<String> keys, Datum... values) {
        Map<String, Datum> details = new LinkedHashMap<>();
        details.put("revision", new Datum.Num((double) level.revision()));
        for (int i = 0; i < keys.size(); i++) {
            details.put(keys.get(i), values[i]);
        }
        world.events.add(
                world.environment.clock().tick(),
                EventType.LEVEL_CHANGED,
                0,
                0,
                0,
                0,
                0,
                0,
                new Datum.Entries(details));
    }

    private Outcome noObstacle(String name, String hint) {
        return notFound("obstacle", name, level.plan().obstacles().stream().map(Obstacle::name), hint);
    }

    private static Outcome notFound(String kind, String name, Stream<String> names, String hint) {
        String message = Spelling.unknown(kind, name, names.toList()) + hint;
        return new Outcome.Refused(Outcome.Reason.NOT_FOUND, message, List.of(new Fault(kind, 0, message)));
    }
}

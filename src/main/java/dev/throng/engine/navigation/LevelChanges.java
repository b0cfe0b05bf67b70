package dev.throng.engine.navigation;

import com.carrotsearch.hppc.LongArrayList;
import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Page;
import dev.throng.engine.agent.Population;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.event.EventType;
import dev.throng.engine.lifecycle.LifeCycle;
import dev.throng.engine.runner.ArchetypeRunner;
import dev.throng.engine.runner.ArchetypeRunners;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Blocks;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.LevelPlan;
import dev.throng.engine.space.level.Link;
import dev.throng.engine.space.level.Obstacle;
import dev.throng.engine.spec.LevelLimits;
import dev.throng.engine.spec.LevelSpec;
import dev.throng.engine.state.Workers;
import dev.throng.engine.system.Phase;
import dev.throng.engine.system.SystemType;
import dev.throng.engine.system.WorldSystem;
import dev.throng.engine.value.Datum;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** Changes a world's level, moves agents out of what closes on them, and reports it. Not while agents run. */
public final class LevelChanges implements WorldSystem {
    public static final SystemType TYPE = SystemType.of(LevelChanges::new)
            .tickingIn(Phase.EFFECTS)
            .withOps(SetObstacleCommand.OP, RemoveObstacleCommand.OP, SetLinkCommand.OP, ReplaceLevelCommand.OP);

    /** A cut that works on so many triangles takes about a tenth of a second. */
    private static final long WORK_OF_A_LONG_CUT = 500_000;

    private final Environment environment;
    private final EventLog events;
    private final ArchetypeRunners runners;
    private final LifeCycle lifeCycle;
    private final Level level;
    private final Population population;
    private final Agent cursor;

    /** What trees have asked of obstacles in this tick. The last word counts. */
    private final Map<String, Boolean> switches = new LinkedHashMap<>();

    /** As it was last given whole. The level itself knows how its obstacles and links have changed since. */
    private LevelSpec written = LevelSpec.ofWalls(null, List.of());

    private LevelChanges(Environment environment, EventLog events) {
        this.environment = environment;
        this.events = events;
        runners = environment.system(ArchetypeRunners.class);
        lifeCycle = environment.system(LifeCycle.class);
        level = environment.level();
        population = environment.population();
        cursor = new Agent(environment);
    }

    /** Gives it the document that a new world's level was built from. */
    public void begin(LevelSpec source) {
        written = source;
    }

    /** The level as it stands, as its author would write it. */
    public LevelSpec source() {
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

    public LevelSection.Saved saved() {
        return new LevelSection.Saved(source(), level.revision());
    }

    /** Returns whether there was such an obstacle. */
    boolean remove(String obstacle) {
        boolean isRemoved = level.removeObstacle(obstacle);
        if (isRemoved) {
            report(List.of("obstacle", "enabled", "removed"), new Datum.Text(obstacle), Datum.FALSE, Datum.TRUE);
        }
        return isRemoved;
    }

    void changeLink(String name, @Nullable Boolean enabled, @Nullable Double cost) {
        if (level.changeLink(name, enabled, cost)) {
            Link link = Objects.requireNonNull(level.link(name));
            report(
                    List.of("link", "enabled", "cost"),
                    new Datum.Text(link.name()),
                    Datum.of(link.enabled()),
                    new Datum.Num(link.pathCost()));
        }
    }

    void replace(LevelSpec replacement) {
        environment.system(RegionEvents.class).across(() -> {
            level.replace(replacement.plan());
            written = replacement;
            // From here on, stopping would leave the command half applied.
            level.checkTimeWith(() -> {});
            runners.prepareTerrains(runners.library());
            report(List.of());
            population.roster().stream().forEach(ref -> free(ref, population.hasFloors()));
        });
    }

    public void askToSwitch(String obstacle, boolean enabled) {
        switches.put(obstacle, enabled);
    }

    /** Applies what trees have asked for, once for each obstacle however many asked. */
    @Override
    public void tick(Workers workers) {
        switches.forEach((name, enabled) ->
                put(Objects.requireNonNull(level.obstacle(name)).withEnabled(enabled)));
        switches.clear();
    }

    @Override
    public void abandonTick() {
        switches.clear();
    }

    void put(Obstacle obstacle) {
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
        if (level.cutWorkWith(obstacle)
                        * ArchetypeRunners.radii(runners.library().all())
                < WORK_OF_A_LONG_CUT) {
            return false;
        }
        level.replace(level.plan().with(obstacle));
        return true;
    }

    /** Goes through all agents, which is quicker than building the index that the last tick left stale. */
    private void freeThoseUnder(List<Vec> polygon) {
        Envelope box = LevelLimits.extentOf(polygon);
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
            if (!runners.of(ref).isCrossing(cursor.at(ref))) {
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
        ArchetypeRunner runner = runners.of(ref);
        if (!runner.isPuppet
                && (always || !runner.type.terrain().isFree(population.x(ref), population.y(ref), population.z(ref)))) {
            lifeCycle.place(cursor.at(ref), runner, cursor.x(), cursor.y(), cursor.z());
        }
    }

    private void report(List<String> keys, Datum... values) {
        Map<String, Datum> details = new LinkedHashMap<>();
        details.put("revision", new Datum.Num((double) level.revision()));
        for (int i = 0; i < keys.size(); i++) {
            details.put(keys.get(i), values[i]);
        }
        events.add(environment.clock().tick(), EventType.LEVEL_CHANGED, 0, 0, 0, 0, 0, 0, new Datum.Entries(details));
    }
}

package dev.throng.engine.navigation;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.crowd.Walking;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.event.EventType;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.Region;
import dev.throng.engine.state.Workers;
import dev.throng.engine.system.AgentListener;
import dev.throng.engine.system.Phase;
import dev.throng.engine.system.SystemType;
import dev.throng.engine.system.WorldSystem;
import dev.throng.engine.value.Datum;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Reports who enters and leaves the regions that ask for it. It compares two places, and so keeps nothing an agent. */
public final class RegionEvents implements WorldSystem, AgentListener, Walking.Listener {
    public static final SystemType TYPE = SystemType.of(RegionEvents::new).tickingIn(Phase.WALK);

    /** A region with events, by its number in the level. */
    private record Watched(int number, Datum.Entries details) {}

    /** An agent that crossed a border on its way from a place. */
    private record Crossing(long ref, double x, double y, double z) {}

    private final Level level;
    private final Population population;
    private final EventLog events;
    private final Agent cursor;
    private final List<Crossing> crossings = Collections.synchronizedList(new ArrayList<>());
    private Watched[] watched = {};

    private RegionEvents(Environment environment, EventLog events) {
        this.events = events;
        level = environment.level();
        population = environment.population();
        cursor = new Agent(environment);
        watch();
    }

    @Override
    public void walked(long ref, double x, double y, double z) {
        if (watched.length > 0 && hasCrossed(ref, x, y, z)) {
            crossings.add(new Crossing(ref, x, y, z));
        }
    }

    /** Reports what {@link #walked} noted, in the order of the agents' ids. */
    @Override
    public void tick(Workers workers) {
        crossings.sort(Comparator.comparingLong(Crossing::ref));
        crossings.forEach(crossing -> moved(cursor.at(crossing.ref), crossing.x, crossing.y, crossing.z));
        crossings.clear();
    }

    @Override
    public void abandonTick() {
        crossings.clear();
    }

    @Override
    public void moved(Agent agent, double x, double y, double z) {
        if (hasCrossed(agent.ref(), x, y, z)) {
            report(agent, regionsAt(x, y, z), regionsAt(agent.x(), agent.y(), agent.z()));
        }
    }

    @Override
    public void spawned(Agent agent) {
        if (watched.length > 0) {
            report(agent, List.of(), regionsAt(agent.x(), agent.y(), agent.z()));
        }
    }

    @Override
    public void despawning(Agent agent) {
        if (watched.length > 0) {
            report(agent, regionsAt(agent.x(), agent.y(), agent.z()), List.of());
        }
    }

    /** Runs a change that replaces the regions and may move anybody. A region of the same name is the same region. */
    void across(Runnable replacement) {
        long[] refs = population.roster().stream().toArray();
        List<List<Datum.Entries>> before = LongStream.of(refs)
                .mapToObj(ref -> regionsAt(population.x(ref), population.y(ref), population.z(ref)))
                .toList();
        watched = new Watched[0];
        try {
            replacement.run();
        } finally {
            watch();
        }
        for (int i = 0; i < refs.length; i++) {
            report(cursor.at(refs[i]), before.get(i), regionsAt(cursor.x(), cursor.y(), cursor.z()));
        }
    }

    private void watch() {
        List<Region> regions = level.regions();
        watched = IntStream.range(0, regions.size())
                .filter(number -> regions.get(number).events())
                .mapToObj(number -> new Watched(
                        number,
                        EventType.ENTERED_REGION.details(
                                new Datum.Text(regions.get(number).name()))))
                .toArray(Watched[]::new);
    }

    private boolean hasCrossed(long ref, double x, double y, double z) {
        for (Watched region : watched) {
            if (level.isInRegion(region.number, x, y, z)
                    != level.isInRegion(region.number, population.x(ref), population.y(ref), population.z(ref))) {
                return true;
            }
        }
        return false;
    }

    /** Each as the details of an event about it. */
    private List<Datum.Entries> regionsAt(double x, double y, double z) {
        return watched.length == 0
                ? List.of()
                : Stream.of(watched)
                        .filter(region -> level.isInRegion(region.number, x, y, z))
                        .map(Watched::details)
                        .toList();
    }

    private void report(Agent agent, List<Datum.Entries> before, List<Datum.Entries> after) {
        for (Datum.Entries region : before) {
            if (!after.contains(region)) {
                events.add(EventType.LEFT_REGION, agent, region);
            }
        }
        for (Datum.Entries region : after) {
            if (!before.contains(region)) {
                events.add(EventType.ENTERED_REGION, agent, region);
            }
        }
    }
}

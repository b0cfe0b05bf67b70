package dev.throng.engine.agent;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.index.ScratchLongs;
import dev.throng.engine.space.index.SpatialIndex;
import dev.throng.engine.state.Workers;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Keeps the spatial indexes: exact for each tick, and good enough between ticks that a few moves from outside do not
 * cost a rebuild.
 */
public final class Locator {
    private static final int MOST_DISPLACED = 1024;

    /** Cells of about this many body radii serve both the search for overlaps and the wider one for hostiles. */
    private static final double RADII_PER_CELL = 16;

    private final Population population;
    private final SpatialIndex living;
    private final SpatialIndex dead;

    private ScratchLongs found = new ScratchLongs();

    /** Agents that have been placed since the indexes were built. */
    private final ScratchLongs displaced = new ScratchLongs();

    private Workers workers = Workers.SOLO;

    private List<Neighbours> searches;
    private boolean isExact;
    private boolean placesHold;

    Locator(Population population, SpatialIndex living) {
        this.population = population;
        this.living = living;
        dead = population.newIndex(false);

        searches = List.of(new Neighbours(living), new Neighbours(dead));
    }

    public void everybodyMoved() {
        isExact = false;
        placesHold = false;
    }

    /** Frees what a larger population needed. An index shrinks when it is built, which that of the dead may never be. */
    public void release() {
        living.clear();
        dead.clear();
        searches = List.of(new Neighbours(living), new Neighbours(dead));
        found = new ScratchLongs();
        everybodyMoved();
    }

    public void placed(long ref) {
        isExact = false;
        placesHold &= displaced.size() < MOST_DISPLACED;
        if (placesHold) {
            displaced.add(ref);
        }
    }

    /** Somebody spawned, died, was revived, despawned or changed teams. */
    public void membershipChanged() {
        isExact = false;
    }

    /** Takes in who has become dormant or active. */
    public void commitDormancy() {
        DormantAgents dormant = population.dormant();
        if (dormant != null && dormant.commit()) {
            everybodyMoved();
        }
    }

    /** Makes the index of the living exact. The workers also serve later queries. */
    public void prepareTick(Workers tickWorkers) {
        workers = tickWorkers;
        population.bodies().setLargestRadius(largestRadius());
        if (!isExact) {
            indexLiving();
        }
    }

    /** Those of the last tick. */
    public Workers workers() {
        return workers;
    }

    /** The agents within a circle, living or dead, in id order. */
    public long[] around(Vec center, double radius) {
        if (!placesHold) {
            indexLiving();
            indexDead();
            displaced.clear();
            placesHold = true;
        }
        found.clear();
        for (Neighbours search : searches) {
            int count = search.find(center.x(), center.y(), radius, SpatialIndex.NO_GROUP, Neighbours.EVERYBODY, 0);
            for (int i = 0; i < count; i++) {
                keepIfWithin(search.get(i), center, radius);
            }
        }
        for (int i = 0; i < displaced.size(); i++) {
            keepIfWithin(displaced.get(i), center, radius);
        }
        found.sort();
        return IntStream.range(0, found.size())
                .filter(i -> i == 0 || found.get(i) != found.get(i - 1))
                .mapToLong(found::get)
                .toArray();
    }

    private void keepIfWithin(long ref, Vec center, double radius) {
        double dx = population.x(ref) - center.x();
        double dy = population.y(ref) - center.y();
        if (population.current(ref) != Refs.NONE && dx * dx + dy * dy <= radius * radius) {
            found.add(ref);
        }
    }

    private void indexLiving() {
        commitDormancy();
        living.rebuild(population.activeCount(), cellExponent(), workers);
        isExact = true;
    }

    private void indexDead() {
        dead.rebuild(population.activeCount() - living.size(), cellExponent(), workers);
    }

    private double largestRadius() {
        double largest = 0;
        for (AgentType type : population.typesInUse()) {
            largest = Math.max(largest, type.radius());
        }
        return largest;
    }

    /** Follows the agents' mean size, so that a game in pixels costs what one in metres does. */
    private int cellExponent() {
        double radii = 0;
        for (AgentType type : population.typesInUse()) {
            radii += type.radius() * type.population();
        }
        return radii == 0
                ? 0
                : Math.getExponent(RADII_PER_CELL
                        * Math.sqrt(2)
                        * radii
                        / population.roster().size());
    }
}

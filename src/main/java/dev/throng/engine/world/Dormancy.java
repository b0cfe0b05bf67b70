package dev.throng.engine.world;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.DormantAgents;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.agent.moving.Route;
import dev.throng.engine.space.index.Points;
import dev.throng.engine.space.index.ScratchLongs;
import dev.throng.engine.space.index.SpatialIndex;
import java.util.HashSet;
import java.util.Set;

/** Decides at the start of a tick who wakes and who falls asleep. It looks only at the awake, and round the puppets. */
final class Dormancy {
    private final WorldParts world;
    private final Environment environment;
    private final Population population;
    private final DormantAgents dormant;
    private final double distance;
    private final Agent cursor;
    private final ScratchLongs puppets = new ScratchLongs();

    /** Those that fall asleep unless a puppet is near or they are busy. */
    private final ScratchLongs due = new ScratchLongs();

    private final SpatialIndex puppetIndex = new SpatialIndex(new PuppetPoints());
    private final PuppetSearch puppetSearch = new PuppetSearch();
    private final SleeperSearch sleeperSearch = new SleeperSearch();

    Dormancy(WorldParts world, DormantAgents dormant) {
        this.world = world;
        this.dormant = dormant;
        environment = world.environment;
        population = environment.population();
        distance = dormant.rules().distance();
        cursor = new Agent(environment);
    }

    void update() {
        world.locator.commitDormancy();
        puppets.clear();
        due.clear();
        dormant.committed().forEach(this::classify);
        for (int i = 0; i < puppets.size(); i++) {
            environment.allowance().checkTime();
            sleeperSearch.wakeAround(puppets.get(i));
        }
        long bytesBefore = dormant.estimatedBytes();
        putToSleep();
        world.locator.commitDormancy();
        if (dormant.estimatedBytes() > bytesBefore) {
            environment.allowance().reserve(dormant.estimatedBytes() - bytesBefore);
        }
    }

    long estimatedBytes() {
        return dormant.estimatedBytes()
                + puppets.estimatedBytes()
                + due.estimatedBytes()
                + puppetIndex.estimatedBytes();
    }

    private void classify(long ref) {
        ArchetypeRunner runner = world.runners.of(ref);
        boolean isAlive = population.isAlive(ref);
        if (runner.isPuppet) {
            if (isAlive) {
                puppets.add(ref);
            }
        } else if (dormant.ticksLeft(ref) < 0 && (isAlive ? !runner.alwaysAwake : runner.stopsAtDeath)) {
            due.add(ref);
        }
    }

    private void putToSleep() {
        puppetIndex.rebuild(puppets.size(), Math.getExponent(distance) + 1);
        Set<Long> withTasks = new HashSet<>();
        world.tasks.all().forEach(open -> withTasks.add(open.task().agent()));
        for (int i = 0; i < due.size(); i++) {
            long ref = due.get(i);
            if (!puppetSearch.isAnyNear(ref) && !isBusy(cursor.at(ref)) && !withTasks.contains(cursor.id())) {
                putToSleep(cursor);
            }
        }
    }

    private boolean isBusy(Agent agent) {
        Route route = world.runners.of(agent.type()).compiled.route();
        return !environment.effects().of(agent.ref()).isEmpty()
                || world.fighting.pushes().has(agent.ref())
                || (route != null && route.crossing().isUnderWay(agent));
    }

    private void putToSleep(Agent agent) {
        world.runners.of(agent.type()).fellDormant(agent);
        agent.setVelocity(0, 0);
        agent.setFlag(Slots.COASTS, false);
        agent.steering().forget();
        // It cannot make way, so allies have to go round it.
        population.stances().set(agent.ref(), 0);
        dormant.add(agent.ref());
    }

    private boolean isNear(long agent, long puppet) {
        return !population.hasFloors()
                || environment.isInReach(
                        agent, population.x(puppet), population.y(puppet), population.z(puppet), distance);
    }

    private final class PuppetSearch extends SpatialIndex.Search {
        private long agent;
        private boolean isFound;

        boolean isAnyNear(long ref) {
            agent = ref;
            isFound = false;
            puppetIndex.search(
                    this, population.x(ref), population.y(ref), distance, SpatialIndex.NO_GROUP, Integer.MAX_VALUE, 0);
            return isFound;
        }

        @Override
        protected void found(int entry, double dx, double dy, double distanceSquared) {
            if (isNear(agent, puppetIndex.key(entry))) {
                isFound = true;
                stop();
            }
        }
    }

    private final class SleeperSearch extends SpatialIndex.Search {
        private long puppet;

        void wakeAround(long ref) {
            puppet = ref;
            dormant.search(this, population.x(ref), population.y(ref), distance, SpatialIndex.NO_GROUP);
            dormant.searchDead(this, population.x(ref), population.y(ref), distance);
        }

        @Override
        protected void found(int entry, double dx, double dy, double distanceSquared) {
            long agent = environment.living().key(entry);
            if (isNear(agent, puppet)) {
                dormant.wakeNow(agent);
            }
        }
    }

    private final class PuppetPoints implements Points {
        @Override
        public int length() {
            return puppets.size();
        }

        @Override
        public long key(int position) {
            return puppets.get(position);
        }

        @Override
        public boolean holds(long ref) {
            return population.isAlive(ref);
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
            return 0;
        }
    }
}

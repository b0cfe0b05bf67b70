package dev.throng.bench.world;

import dev.throng.bench.Levels;
import dev.throng.bench.Samples;
import dev.throng.bench.Table;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.Limits;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.lifecycle.UpdateCommand;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Vec;
import dev.throng.engine.state.Workers;
import dev.throng.engine.system.Phase;
import dev.throng.engine.value.Datum;
import dev.throng.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** 5,000 agents from all over a level of 500 walls chase one player, who runs in a circle. Then each goes its own way. */
public final class Chase {
    private static final int CHASERS = 5000;
    private static final int WALLS = 500;
    private static final double SIDE = 300;
    private static final double LAP_RADIUS = 80;
    private static final double PLAYER_SPEED = 6;
    private static final int TICKS = 900;
    private static final long PLAYER = 1;

    private Chase() {}

    public static void main(String[] args) {
        // Once for the compiler.
        run(TICKS / 3);
        Timing timing = run(TICKS);
        new Table("Tick p50, ms", "Tick p99, ms", "Longest tick, ms", "Paths, ms a tick")
                .row(
                        "%.1f | %.1f | %.1f | %.1f",
                        timing.millisAt(0.5),
                        timing.millisAt(0.99),
                        timing.millisAt(1),
                        timing.nanosPerAgent(Phase.PATHS) * CHASERS / 1e6);
        double[] waits = waitsForPaths();
        System.out.println();
        new Table("Own goals, all at once", "Wait for a path p50, s", "p99, s", "Longest, s")
                .row(
                        "%d agents | %.2f | %.2f | %.2f",
                        CHASERS, waits[waits.length / 2], waits[waits.length * 99 / 100], waits[waits.length - 1]);
    }

    /** The game time that each agent which needs a path goes without one, from the shortest to the longest. */
    private static double[] waitsForPaths() {
        Random random = new Random(2);
        World world = level();
        List<Long> waiting = new ArrayList<>();
        for (int i = 0; i < CHASERS; i++) {
            world.apply(SpawnCommand.of("traveller", 1, anywhere(random), 0, null));
            long id = world.agentCount();
            Vec goal = anywhere(random);
            Map<String, Datum> blackboard = Map.of("goal", new Datum.Vector(goal.x(), goal.y()));
            world.apply(new UpdateCommand(id, null, null, null, null, null, null, null, blackboard));
            waiting.add(id);
        }
        DoubleStream.Builder waits = DoubleStream.builder();
        // Those that are left when a tick serves nobody have a straight way, or none.
        for (boolean served = true; served; ) {
            world.tick(Workers.SOLO);
            int before = waiting.size();
            served = waiting.removeIf(id -> !world.query().inspect(id).path().isEmpty());
            DoubleStream.generate(() -> (double) world.tick() / Levels.TICK_RATE)
                    .limit(before - waiting.size())
                    .forEach(waits);
        }
        return waits.build().toArray();
    }

    private static World level() {
        ArchetypeLibrary library = Samples.load("chase/*.yaml");
        World world = World.create(Levels.square("chase", SIDE, WALLS, new Random(1), false), library, Limits.DEFAULT);
        library.names().forEach(name -> world.installFor(name, library).ifPresent(world::apply));
        return world;
    }

    private static Vec anywhere(Random random) {
        return new Vec(random.nextDouble(SIDE), random.nextDouble(SIDE));
    }

    private static Timing run(int ticks) {
        Vec middle = new Vec(SIDE / 2, SIDE / 2);
        World world = level();
        world.apply(SpawnCommand.of("runner", 1, middle, 0, null));
        Random random = new Random(2);
        Stream.generate(() -> anywhere(random))
                .filter(place -> place.distanceTo(middle) <= SIDE / 2)
                .limit(CHASERS)
                .forEach(place -> world.apply(SpawnCommand.of("chaser", 1, place, 0, null)));
        return Timing.of(world, Timing.TWO_THREADS, ticks, () -> {
            double angle = world.tick() * PLAYER_SPEED / LAP_RADIUS / Levels.TICK_RATE;
            Vec place =
                    new Vec(middle.x() + LAP_RADIUS * Angles.cos(angle), middle.y() + LAP_RADIUS * Angles.sin(angle));
            world.apply(new UpdateCommand(PLAYER, place, null, null, null, null, null, null, Map.of()));
        });
    }
}

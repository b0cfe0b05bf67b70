package dev.throng.bench.world;

import dev.throng.bench.Levels;
import dev.throng.bench.Samples;
import dev.throng.bench.Table;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.command.Command;
import dev.throng.engine.document.Limits;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.navigation.SetObstacleCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.system.Phase;
import dev.throng.engine.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;

/** 5,000 agents make for one player through 2,000 walls and 200 doors, of which one changes twice a second. */
public final class Doors {
    private static final int CHASERS = 5000;
    private static final int WALLS = 2000;
    private static final int DOORS = 200;
    private static final double SIDE = 600;
    private static final int CHANGES = 40;
    private static final int TICKS_BETWEEN = 15;

    private Doors() {}

    public static void main(String[] args) {
        Random random = new Random(2);
        Table table = new Table(
                "Change", "Command p50, ms", "Longest command, ms", "Tick p50, ms", "Tick p99, ms", "Paths, ms a tick");
        IntFunction<Command> switching = i -> new SetObstacleCommand("door" + i / 2, i % 2 == 1, null, null, null);
        IntFunction<Command> moving = i -> new SetObstacleCommand("door" + i, null, door(random), null, null);
        // Once for the compiler.
        run(i -> (i % 2 == 0 ? moving : switching).apply(i));
        table.row("Switch a door | %s", run(switching));
        table.row("Move an obstacle | %s", run(moving));
    }

    private static String run(IntFunction<Command> change) {
        World world = world();
        long[] nanos = new long[CHANGES];
        Timing timing = Timing.of(world, Timing.TWO_THREADS, CHANGES * TICKS_BETWEEN, () -> {
            if (world.tick() % TICKS_BETWEEN == TICKS_BETWEEN - 1) {
                int number = (int) (world.tick() / TICKS_BETWEEN);
                Command command = change.apply(number);
                long start = System.nanoTime();
                world.apply(command);
                nanos[number] = System.nanoTime() - start;
            }
        });
        Arrays.sort(nanos);
        return String.format(
                Locale.ROOT,
                "%.2f | %.2f | %.1f | %.1f | %.1f",
                nanos[CHANGES / 2] / 1e6,
                nanos[CHANGES - 1] / 1e6,
                timing.millisAt(0.5),
                timing.millisAt(0.99),
                timing.nanosPerAgent(Phase.PATHS) * CHASERS / 1e6);
    }

    private static World world() {
        Random random = new Random(1);
        ArchetypeLibrary library = Samples.load("chase/*.yaml");
        World world = World.create(Levels.square("doors", SIDE, WALLS, random, false), library, Limits.DEFAULT);
        library.names().forEach(name -> world.installFor(name, library).ifPresent(world::apply));
        for (int i = 0; i < DOORS; i++) {
            world.apply(new SetObstacleCommand("door" + i, true, door(random), null, null));
        }
        Vec middle = new Vec(SIDE / 2, SIDE / 2);
        world.apply(SpawnCommand.of("runner", 1, middle, 0, null));
        world.apply(SpawnCommand.of("chaser", CHASERS, middle, SIDE / 2, null));
        return world;
    }

    private static List<Vec> door(Random random) {
        double x = random.nextDouble(SIDE);
        double y = random.nextDouble(SIDE);
        return List.of(new Vec(x, y), new Vec(x + 8, y), new Vec(x + 8, y + 1), new Vec(x, y + 1));
    }
}

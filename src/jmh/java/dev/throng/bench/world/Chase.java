package dev.throng.bench.world;

import dev.throng.bench.Levels;
import dev.throng.bench.Samples;
import dev.throng.bench.Table;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.command.Command;
import dev.throng.engine.document.Limits;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Vec;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.world.Phase;
import dev.throng.engine.world.World;
import java.util.Map;
import java.util.Random;

/** 5,000 agents from all over a level of 500 walls chase one player, who runs in a circle. */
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
    }

    private static Timing run(int ticks) {
        Vec middle = new Vec(SIDE / 2, SIDE / 2);
        WorldSpec level = Levels.square("chase", SIDE, WALLS, new Random(1), false);
        ArchetypeLibrary library = Samples.load("chase/*.yaml");
        World world = World.create(level, library, Limits.DEFAULT);
        library.names().forEach(name -> world.installFor(name, library).ifPresent(world::apply));
        world.apply(Command.Spawn.of("runner", 1, middle, 0, null));
        world.apply(Command.Spawn.of("chaser", CHASERS, middle, SIDE / 2, null));
        return Timing.of(world, Timing.TWO_THREADS, ticks, () -> {
            double angle = world.tick() * PLAYER_SPEED / LAP_RADIUS / Levels.TICK_RATE;
            Vec place =
                    new Vec(middle.x() + LAP_RADIUS * Angles.cos(angle), middle.y() + LAP_RADIUS * Angles.sin(angle));
            world.apply(new Command.Update(PLAYER, place, null, null, null, null, null, null, Map.of()));
        });
    }
}

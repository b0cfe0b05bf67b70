package dev.throng.bench.world;

import dev.throng.bench.Levels;
import dev.throng.bench.Samples;
import dev.throng.bench.Table;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.combat.SetRelationCommand;
import dev.throng.engine.document.Limits;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.system.Phase;
import dev.throng.engine.team.Relation;
import dev.throng.engine.world.World;
import java.util.List;
import java.util.Random;

/** 20,000 agents of four teams among walls, with an effect on each and 10,000 projectiles in the air. */
public final class Skirmish {
    private static final int AGENTS = 20_000;
    private static final int WALLS = 200;
    private static final double SIDE = 600;
    private static final int TICKS = 600;
    private static final List<String> TEAMS = List.of("red", "orange", "blue", "town");

    private Skirmish() {}

    public static void main(String[] args) {
        World world = world();
        // For the compiler, and to fill the air.
        Timing.of(world, Timing.TWO_THREADS, TICKS / 2, () -> {});
        long before = world.events().lastSeq();
        Timing timing = Timing.of(world, Timing.TWO_THREADS, TICKS, () -> {});
        long affected = world.query().agents(null, null, 0, AGENTS).stream()
                .filter(agent -> !agent.effects().isEmpty())
                .count();
        new Table(
                        "Tick p50, ms",
                        "Tick p99, ms",
                        "Projectiles, ms a tick",
                        "Effects, ms a tick",
                        "In the air at the end",
                        "With an effect",
                        "Events a tick")
                .row(
                        "%.1f | %.1f | %.1f | %.1f | %,d | %,d | %,d",
                        timing.millisAt(0.5),
                        timing.millisAt(0.99),
                        timing.nanosPerAgent(Phase.PROJECTILES) * AGENTS / 1e6,
                        timing.nanosPerAgent(Phase.EFFECTS) * AGENTS / 1e6,
                        world.projectiles().size(),
                        affected,
                        (world.events().lastSeq() - before) / TICKS);
    }

    private static World world() {
        Random random = new Random(1);
        ArchetypeLibrary library = Samples.load("combat/*.yaml");
        World world = World.create(Levels.square("combat", SIDE, WALLS, random, false), library, Limits.DEFAULT);
        world.installFor("skirmisher", library).ifPresent(world::apply);
        world.apply(new SetRelationCommand("red", "orange", Relation.ALLY));
        world.apply(new SetRelationCommand("red", "town", Relation.NEUTRAL));
        for (int i = 0; i < AGENTS; i++) {
            Vec place = new Vec(random.nextDouble(SIDE), random.nextDouble(SIDE));
            world.apply(SpawnCommand.of("skirmisher", 1, place, 0, TEAMS.get(i % TEAMS.size())));
        }
        return world;
    }
}

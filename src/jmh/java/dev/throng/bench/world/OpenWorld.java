package dev.throng.bench.world;

import dev.throng.bench.Armies;
import dev.throng.bench.Levels;
import dev.throng.bench.Samples;
import dev.throng.engine.agent.DormancyRules;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.Limits;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.lifecycle.UpdateCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.world.World;
import java.util.Map;
import java.util.stream.Stream;

/** A battle in which players run laps, each in a square of its own. They never die. */
record OpenWorld(Armies armies, World world, int playersPerRow) {
    private static final DormancyRules RULES = new DormancyRules(80, 5);
    private static final double PLAYER_SPEED = 6;
    private static final double LAP_RADIUS = 70;

    static OpenWorld of(Armies armies, int playersPerRow, boolean hasDormancy) {
        ArchetypeLibrary library = Samples.shipped();
        WorldSpec level = armies.level("open", false);
        World world = World.create(hasDormancy ? level.withDormancy(RULES) : level, library, Limits.DEFAULT);
        Stream.concat(Armies.ENEMIES.stream(), Stream.of("player"))
                .forEach(name -> world.installFor(name, library).ifPresent(world::apply));
        world.apply(SpawnCommand.of("player", playersPerRow * playersPerRow, Vec.ZERO, 0, null));
        OpenWorld open = new OpenWorld(armies, world, playersPerRow);
        open.reinforce();
        return open;
    }

    void reinforce() {
        armies.reinforcements(world.agentCount()).forEach(world::apply);
    }

    Timing run(int ticks) {
        return Timing.of(world, Timing.TWO_THREADS, ticks, this::movePlayers);
    }

    private void movePlayers() {
        double side = armies.side();
        double angle = world.tick() * PLAYER_SPEED / LAP_RADIUS / Levels.TICK_RATE;
        for (int player = 0; player < playersPerRow * playersPerRow; player++) {
            int row = player / playersPerRow;
            Vec place = new Vec(
                    (player % playersPerRow + 0.5) * side / playersPerRow + LAP_RADIUS * Math.cos(angle + player),
                    (row + 0.5) * side / playersPerRow + LAP_RADIUS * Math.sin(angle + player));
            world.apply(new UpdateCommand(player + 1, place, null, null, null, null, null, true, Map.of()));
        }
    }
}

package dev.throng.bench.world;

import dev.throng.bench.Armies;
import dev.throng.bench.Levels;
import dev.throng.bench.Samples;
import dev.throng.bench.Table;
import dev.throng.engine.agent.DormancyRules;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.Limits;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.lifecycle.UpdateCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.world.World;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The battle with dormancy and 100 running players, at two totals. The density is the same, so about as many are awake. */
public final class OpenWorld {
    private static final List<Integer> TOTALS = List.of(100_000, 1_000_000);
    private static final DormancyRules RULES = new DormancyRules(80, 5);
    private static final int PLAYERS_PER_ROW = 10;
    private static final int PLAYERS = PLAYERS_PER_ROW * PLAYERS_PER_ROW;
    private static final double PLAYER_SPEED = 6;
    private static final double LAP_RADIUS = 70;
    private static final int TICKS = 600;

    private final World world;
    private final double side;

    private OpenWorld(int total) {
        Armies armies = new Armies(total, 1);
        ArchetypeLibrary library = Samples.shipped();
        WorldSpec spec = armies.level("open", false).withDormancy(RULES);
        side = armies.side();
        world = World.create(spec, library, Limits.DEFAULT);
        Stream.concat(Armies.ENEMIES.stream(), Stream.of("player"))
                .forEach(name -> world.installFor(name, library).ifPresent(world::apply));
        world.apply(SpawnCommand.of("player", PLAYERS, Vec.ZERO, 0, null));
        armies.reinforcements(PLAYERS).forEach(world::apply);
    }

    /** An argument sets the number of ticks that warm up, and of those that are timed. */
    public static void main(String[] args) {
        int ticks = args.length > 0 ? Integer.parseInt(args[0]) : TICKS;
        Table table = new Table("Agents", "Awake at the end", "Tick p50, ms", "p99, ms", "Longest, ms");
        for (int total : TOTALS) {
            OpenWorld open = new OpenWorld(total);
            open.run(ticks);
            Timing timing = open.run(ticks);
            table.row(
                    "%,d | %,d | %.1f | %.1f | %.1f",
                    open.world.agentCount(),
                    open.world.awakeCount(),
                    timing.millisAt(0.5),
                    timing.millisAt(0.99),
                    timing.millisAt(1));
        }
    }

    private Timing run(int ticks) {
        return Timing.of(world, Timing.TWO_THREADS, ticks, this::movePlayers);
    }

    /** Each runs laps in a square of its own, and never dies. */
    private void movePlayers() {
        double angle = world.tick() * PLAYER_SPEED / LAP_RADIUS / Levels.TICK_RATE;
        for (int player = 0; player < PLAYERS; player++) {
            int row = player / PLAYERS_PER_ROW;
            Vec place = new Vec(
                    (player % PLAYERS_PER_ROW + 0.5) * side / PLAYERS_PER_ROW + LAP_RADIUS * Math.cos(angle + player),
                    (row + 0.5) * side / PLAYERS_PER_ROW + LAP_RADIUS * Math.sin(angle + player));
            world.apply(new UpdateCommand(player + 1, place, null, null, null, null, null, true, Map.of()));
        }
    }
}

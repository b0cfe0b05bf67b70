package dev.throng.bench.world;

import dev.throng.bench.Levels;
import dev.throng.bench.Table;
import dev.throng.engine.system.Phase;
import java.util.Locale;

/** 100,000 agents in battle on two threads. The first minute, in which the JVM compiles, is reported apart. */
public final class WholeTick {
    private static final int AGENTS = 100_000;
    private static final int WARM_UP_TICKS = 60 * Levels.TICK_RATE;
    private static final int TICKS = 900;

    private WholeTick() {}

    /** Two arguments set the number of ticks that warm up, and of those that are timed. */
    public static void main(String[] args) {
        int warmUpTicks = args.length > 0 ? Integer.parseInt(args[0]) : WARM_UP_TICKS;
        int ticks = args.length > 1 ? Integer.parseInt(args[1]) : TICKS;
        Battle battle = Battle.of(AGENTS);
        Timing warmUp = Timing.of(battle.world(), Timing.TWO_THREADS, warmUpTicks, battle::reinforce);
        Timing timing = Timing.of(battle.world(), Timing.TWO_THREADS, ticks, battle::reinforce);

        Table table = new Table("", "Measured");
        table.row(
                "Tick p50, p99 and longest, ms | %.1f, %.1f, %.1f",
                timing.millisAt(0.5), timing.millisAt(0.99), timing.millisAt(1));
        table.row("p99 / p50 | %.2f", timing.millisAt(0.99) / timing.millisAt(0.5));
        table.row("Tick p50 and p99 in the warm-up, ms | %.1f, %.1f", warmUp.millisAt(0.5), warmUp.millisAt(0.99));
        for (Phase phase : Phase.values()) {
            table.row("%s, ns an agent | %.0f", phase.name().toLowerCase(Locale.ROOT), timing.nanosPerAgent(phase));
        }
        table.row("In combat | %.0f%%", 100 * battle.shareInCombat());
        table.row("Died and were replaced | %,d", battle.armies().replaced());
        table.row("Allocated, bytes an agent-tick | %.2f", (double) timing.allocated() / timing.agentTicks());
    }
}

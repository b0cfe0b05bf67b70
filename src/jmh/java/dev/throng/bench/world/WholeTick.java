package dev.throng.bench.world;

import dev.throng.bench.Armies;
import dev.throng.bench.Heap;
import dev.throng.bench.Levels;
import dev.throng.bench.Table;
import dev.throng.engine.system.Phase;
import java.util.Locale;

/** 100,000 agents in battle on two threads. */
public final class WholeTick {
    private static final int AGENTS = 100_000;
    private static final int WARM_UP_TICKS = 300;
    private static final int TICKS = 600;

    private WholeTick() {}

    public static void main(String[] args) {
        // The first battle loads the classes and archetypes, which are no agent's memory.
        Battle rehearsal = Battle.of(AGENTS / 100);
        Timing.of(rehearsal.world(), Timing.TWO_THREADS, WARM_UP_TICKS, rehearsal::reinforce);

        long empty = Heap.used();
        Battle battle = Battle.of(AGENTS);
        long withLevel = Heap.used();
        Timing.of(battle.world(), Timing.TWO_THREADS, WARM_UP_TICKS, battle::reinforce);
        Timing timing = Timing.of(battle.world(), Timing.TWO_THREADS, TICKS, battle::reinforce);
        double inCombat = battle.shareInCombat();
        int replaced = battle.armies().replaced();
        long withAgents = Heap.used();
        new Armies(AGENTS, 2).reinforcements(0).forEach(battle.world()::apply);
        Timing.of(battle.world(), Timing.TWO_THREADS, Levels.TICK_RATE, () -> {});
        long withMore = Heap.used();

        Table table = new Table("", "Measured");
        table.row(
                "Tick p50, p99 and longest, ms | %.1f, %.1f, %.1f",
                timing.millisAt(0.5), timing.millisAt(0.99), timing.millisAt(1));
        for (Phase phase : Phase.values()) {
            table.row("%s, ns an agent | %.0f", phase.name().toLowerCase(Locale.ROOT), timing.nanosPerAgent(phase));
        }
        table.row("In combat | %.0f%%", 100 * inCombat);
        table.row("Died and were replaced | %,d", replaced);
        table.row(
                "Heap that each further agent adds, bytes | %d",
                (withMore - withAgents) / (battle.world().agentCount() - AGENTS));
        table.row(
                "Heap with the event history and search buffers, bytes an agent | %d",
                (withAgents - withLevel) / AGENTS);
        table.row("Heap of the level, MB | %.1f", (withLevel - empty) / 1e6);
        table.row("Allocated, bytes an agent-tick | %.2f", (double) timing.allocated() / timing.agentTicks());
    }
}

package dev.throng.bench.server;

import dev.throng.bench.Armies;
import dev.throng.engine.command.Command;
import dev.throng.engine.spec.ClockMode;
import dev.throng.server.loop.LiveWorld;
import java.util.List;

/** A durable battle on a server. It starts at full strength, on the manual clock. */
public record LiveBattle(Armies armies, LiveWorld world) {
    public static LiveBattle on(BenchServer server, String name, int agents, long seed) {
        Armies armies = new Armies(agents, seed);
        server.create(armies.level(name, true));
        LiveBattle battle = new LiveBattle(armies, server.worlds().get(name));
        battle.reinforce();
        return battle;
    }

    public void start() {
        LiveWorld.await(world.configure(ClockMode.REALTIME, null, null));
    }

    public void reinforce() {
        List<Command> squads = armies.reinforcements(world.status().agentCount());
        if (!squads.isEmpty()) {
            LiveWorld.await(world.submit(squads, null));
        }
    }
}

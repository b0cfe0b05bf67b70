package dev.throng.server.store;

import dev.throng.engine.attention.NoiseCommand;
import dev.throng.engine.combat.AreaDamageCommand;
import dev.throng.engine.combat.DamageCommand;
import dev.throng.engine.combat.HealCommand;
import dev.throng.engine.command.Command;
import dev.throng.engine.lifecycle.DespawnCommand;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.lifecycle.UpdateCommand;
import dev.throng.engine.navigation.SetObstacleCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.tick.SetPausedCommand;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Commands for a brawl, of which some are refused. */
final class RandomCommands {
    private RandomCommands() {}

    static Command next(Random random) {
        long agent = 1L + random.nextInt(14);
        Vec place = new Vec(random.nextGaussian() * 4, random.nextGaussian() * 4);
        return switch (random.nextInt(9)) {
            case 0 -> SpawnCommand.of("brawler", 1 + random.nextInt(3), place, 2, "green");
            case 1 -> new DamageCommand(agent, random.nextDouble() * 60, 1L);
            case 2 ->
                random.nextBoolean()
                        ? new HealCommand(agent, random.nextDouble() * 10, null)
                        : new NoiseCommand(place, 5, agent);
            case 3 -> new AreaDamageCommand(5, place, 4, "red", null, null, null, null, null);
            case 4 -> new DespawnCommand(agent);
            case 5 -> new SetPausedCommand(random.nextInt(4) == 0);
            case 6 ->
                new SetObstacleCommand(
                        "gate",
                        random.nextBoolean(),
                        List.of(place, new Vec(place.x() + 3, place.y()), new Vec(place.x(), place.y() + 3)),
                        null,
                        null);
            default ->
                new UpdateCommand(
                        agent, place, null, -0.0, null, null, null, null, Map.of("mood", new Datum.Num(place.x())));
        };
    }
}

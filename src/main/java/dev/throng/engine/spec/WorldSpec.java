package dev.throng.engine.spec;

import dev.throng.engine.command.Command;
import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world's document: how it starts. */
public record WorldSpec(
        String name,
        String description,
        long seed,
        int tickRate,
        ClockMode clock,
        boolean paused,
        boolean durable,
        boolean hotReload,
        int maxAgents,
        @Nullable Bounds bounds,
        List<List<Vec>> walls,
        List<Command.Spawn> spawns) {

    public WorldSpec withSeed(long otherSeed) {
        return new WorldSpec(
                name,
                description,
                otherSeed,
                tickRate,
                clock,
                paused,
                durable,
                hotReload,
                maxAgents,
                bounds,
                walls,
                spawns);
    }
}

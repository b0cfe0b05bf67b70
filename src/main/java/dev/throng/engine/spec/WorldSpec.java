package dev.throng.engine.spec;

import dev.throng.engine.agent.DormancyRules;
import dev.throng.engine.lifecycle.SpawnCommand;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world's document: how it starts.
 *
 * @param spawns ending with those of the level's tiles
 */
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
        LevelSpec level,
        CombatSpec combat,
        List<SpawnCommand> spawns,
        @Nullable DormancyRules dormancy) {

    /** For each spawn, where the document has it. */
    public List<String> spawnPaths() {
        List<Tiles.Marker> markers =
                level.tiles() == null ? List.of() : level.tiles().markers();
        return Stream.concat(
                        IntStream.range(0, spawns.size() - markers.size()).mapToObj(i -> "spawns[" + i + "]"),
                        markers.stream().map(marker -> "tiles.legend." + marker.symbol() + ".spawn"))
                .toList();
    }

    public WorldSpec withSeed(long otherSeed) {
        return with(otherSeed, dormancy);
    }

    public WorldSpec withDormancy(@Nullable DormancyRules rules) {
        return with(seed, rules);
    }

    private WorldSpec with(long otherSeed, @Nullable DormancyRules rules) {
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
                level,
                combat,
                spawns,
                rules);
    }
}

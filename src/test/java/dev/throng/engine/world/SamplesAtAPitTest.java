package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Arena;
import dev.throng.engine.value.Datum;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One player stands 5 away across a pit, and another 8 away in the open. Both are within every sample's cone. */
class SamplesAtAPitTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "grunt",
                "guard",
                "wolf",
                "warlord",
                "skeleton",
                "dungeon-thug",
                "dungeon-watchman",
                "dungeon-jailer"
            })
    void aMeleeSampleGoesForThePlayerWhomItCanReach(String sample) throws IOException {
        Arena arena = new Arena("""
                bounds: {min: {x: -12, y: -12}, max: {x: 12, y: 12}}
                obstacles:
                  - name: pit
                    blocks: [movement]
                    points: [{x: -13, y: 1.3}, {x: 13, y: 1.3}, {x: 13, y: 3.9}, {x: -13, y: 3.9}]""");
        for (String name : List.of("corpse", "roam", "player", "wolf", sample)) {
            arena.define(name, Files.readString(Path.of("config/archetypes", name + ".yaml")));
        }
        arena.spawn(sample, 0, 0, "");
        arena.spawn("player", 3, 4, "");
        long open = arena.spawn("player", 8, 0, "");

        assertThat(arena.tick(4).world().query().inspect(1).variables())
                .containsEntry("ai_target", new Datum.AgentId(open));
        assertThat(arena.tick(60).agent(open).hp()).isLessThan(100);
    }
}

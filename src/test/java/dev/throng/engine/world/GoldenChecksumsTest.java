package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Arena;
import dev.throng.engine.event.Event;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.util.DigestUtils;
import tools.jackson.databind.json.JsonMapper;

/**
 * Pins what the engine does. The games are recorded, so that they stay the same when the samples and the random games
 * change. See "Golden checksums" in docs/architecture.md.
 */
class GoldenChecksumsTest {
    static final Path GAMES = Path.of("src/test/resources/golden/games");

    @Test
    void theRecordedGamesEndAsThisEngineVersionPromises() throws IOException {
        Path pinned = GAMES.resolveSibling("engine-" + World.ENGINE_VERSION + ".txt");
        List<String> results = new ArrayList<>();
        try (Stream<Path> games = Files.list(GAMES)) {
            for (Path game : games.sorted().toList()) {
                results.add(game.getFileName() + " " + resultOf(game));
            }
        }
        if (System.getProperty("regenerate") != null && !Files.exists(pinned)) {
            Files.write(pinned, results);
        }

        assertThat(results)
                .as("A change of results must raise World.ENGINE_VERSION. Then pin the new one with -Dregenerate.")
                .containsExactlyElementsOf(Files.readAllLines(pinned));
    }

    /** The state's checksum leaves the events out, so they get a digest of their own. */
    private static String resultOf(Path game) throws IOException {
        Arena arena = Arena.play(Files.readAllLines(game).stream()
                .map(line -> List.of(JsonMapper.shared().readValue(line, String[].class)))
                .toList());
        String events = arena.newEvents().stream().map(Event::toJson).toList().toString();
        return arena.checksum() + " " + DigestUtils.md5DigestAsHex(events.getBytes(StandardCharsets.UTF_8));
    }
}

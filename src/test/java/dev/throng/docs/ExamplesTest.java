package dev.throng.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Samples;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Value;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.event.EventType;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.state.Workers;
import dev.throng.engine.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Loads the manual's examples. A fence opens with {@code yaml archetype}, optionally followed by a name for later
 * examples on the page to use, or with {@code yaml world}; {@code json} works too. The samples are at hand.
 */
class ExamplesTest {
    private static final Pattern FENCE = Pattern.compile(
            "^ *```(yaml|json)(?: (archetype|world))?(?: ([\\w-]+))?\\R(.*?)^ *```",
            Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern TELLTALE_KEY = Pattern.compile("^(tree|modules|spawns|walls):", Pattern.MULTILINE);

    static List<Path> pages() throws IOException {
        try (Stream<Path> root = Files.list(Path.of(""));
                Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(root, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyArchetypeAndWorldOnAPageLoadsAndRuns(Path page) {
        ArchetypeLibrary library = Samples.LIBRARY;
        for (MatchResult example : examples(page)) {
            Format format = Format.valueOf(example.group(1).toUpperCase(Locale.ROOT));
            String text = example.group(4).stripIndent();
            if (example.group(2) == null) {
                assertThat(text)
                        .as("an example in %s lacks 'archetype' or 'world' after its opening fence", page)
                        .doesNotContainPattern(TELLTALE_KEY);
            } else if (example.group(2).equals("world")) {
                run(format.parse(text, Limits.DEFAULT), library, page);
            } else {
                String name = Objects.requireNonNullElse(example.group(3), "example");
                library = library.with(List.of(new ArchetypeSource(name, 1, format, text)), Limits.DEFAULT);
                run(Format.YAML.parse("spawns: [archetype: " + name + "]", Limits.DEFAULT), library, page);
            }
        }
    }

    @Test
    void bothKindsOfExampleAreFound() {
        assertThat(examples(Path.of("docs/archetypes.md")))
                .map(example -> example.group(2))
                .contains("archetype", "world");
    }

    private static List<MatchResult> examples(Path page) {
        return FENCE.matcher(Samples.read(page)).results().toList();
    }

    private static void run(Value document, ArchetypeLibrary library, Path page) {
        World world = World.create(
                WorldReader.read(document, "example", library.names(), Limits.DEFAULT), library, Limits.DEFAULT);
        IntStream.range(0, 10).forEach(tick -> world.tick(Workers.SOLO));
        assertThat(world.events().after(0, EventLog.CAPACITY).events())
                .as("in %s", page)
                .noneMatch(event -> event.type() == EventType.AGENT_ERROR);
    }
}

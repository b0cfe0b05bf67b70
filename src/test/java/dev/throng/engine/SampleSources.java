package dev.throng.engine;

import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.document.Format;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The texts in {@code config/}. Unlike {@link Samples}, it compiles nothing and so holds no generated class. */
public final class SampleSources {
    private SampleSources() {}

    public static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<ArchetypeSource> archetypes() {
        try (Stream<Path> files = Files.list(Path.of("config/archetypes"))) {
            return files.map(file -> new ArchetypeSource(
                            file.getFileName().toString().replace(".yaml", ""), 1, Format.YAML, read(file)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

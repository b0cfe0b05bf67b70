package dev.throng.engine;

import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Value;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.world.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The archetypes and worlds that ship in {@code config/}. */
public final class Samples {
    public static final ArchetypeLibrary LIBRARY = ArchetypeLibrary.EMPTY.with(sources(), Limits.DEFAULT);

    private Samples() {}

    public static Value demoDocument() {
        return Format.YAML.parse(read(Path.of("config/worlds/demo.yaml")), Limits.DEFAULT);
    }

    public static World demo() {
        return World.create(
                WorldReader.read(demoDocument(), "demo", LIBRARY.names(), Limits.DEFAULT), LIBRARY, Limits.DEFAULT);
    }

    public static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<ArchetypeSource> sources() {
        try (Stream<Path> files = Files.list(Path.of("config/archetypes"))) {
            return files.map(file -> new ArchetypeSource(
                            file.getFileName().toString().replace(".yaml", ""), 1, Format.YAML, read(file)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.throng.engine;

import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Value;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.world.World;
import java.nio.file.Path;

/** The archetypes and worlds that ship in {@code config/}. */
public final class Samples {
    public static final ArchetypeLibrary LIBRARY =
            ArchetypeLibrary.EMPTY.with(SampleSources.archetypes(), Limits.DEFAULT);

    private Samples() {}

    public static Value demoDocument() {
        return Format.YAML.parse(read(Path.of("config/worlds/demo.yaml")), Limits.DEFAULT);
    }

    public static World demo() {
        return World.create(
                WorldReader.read(demoDocument(), "demo", LIBRARY.names(), Limits.DEFAULT), LIBRARY, Limits.DEFAULT);
    }

    public static String read(Path file) {
        return SampleSources.read(file);
    }
}

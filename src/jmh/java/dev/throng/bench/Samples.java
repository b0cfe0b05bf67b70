package dev.throng.bench;

import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** Loads archetypes from the class path. */
public final class Samples {
    private Samples() {}

    /** Those that ship with Throng. */
    public static ArchetypeLibrary shipped() {
        return load("samples/archetypes/*.yaml");
    }

    public static Path folder(String name) throws IOException {
        return new ClassPathResource(name).getFilePath();
    }

    public static ArchetypeLibrary load(String... patterns) {
        try {
            List<ArchetypeSource> sources = new ArrayList<>();
            for (String pattern : patterns) {
                for (Resource file : new PathMatchingResourcePatternResolver().getResources("classpath*:" + pattern)) {
                    String name = Objects.requireNonNull(file.getFilename()).replace(".yaml", "");
                    sources.add(
                            new ArchetypeSource(name, 1, Format.YAML, file.getContentAsString(StandardCharsets.UTF_8)));
                }
            }
            return ArchetypeLibrary.EMPTY.with(sources, Limits.DEFAULT);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.throng.engine.archetype;

import dev.throng.engine.document.Format;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** One revision of an archetype, as its author wrote it. */
public record ArchetypeSource(String name, long revision, Format format, String text) {
    public static Map<String, String> textsOf(List<ArchetypeSource> sources) {
        return sources.stream().collect(Collectors.toMap(ArchetypeSource::name, ArchetypeSource::text, (a, b) -> b));
    }
}

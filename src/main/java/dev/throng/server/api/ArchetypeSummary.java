package dev.throng.server.api;

import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.document.Fault;
import dev.throng.server.archetypes.Tagged;
import java.util.List;

/** An archetype as a list shows it. */
record ArchetypeSummary(
        String name,
        long revision,
        String etag,
        String description,
        String team,
        double health,
        double radius,
        boolean puppet,
        List<String> modules,
        List<Fault> warnings) {

    static ArchetypeSummary of(Tagged tagged) {
        Archetype archetype = tagged.archetype();
        return new ArchetypeSummary(
                archetype.name(),
                archetype.source().revision(),
                tagged.tag(),
                archetype.description(),
                archetype.team(),
                archetype.health(),
                archetype.radius(),
                archetype.isPuppet(),
                archetype.moduleNames(),
                archetype.warnings());
    }
}

package dev.throng.server.api;

import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.document.Spelling;

/** One saved text of an archetype. */
record Revision(long revision, String format, String source) {
    static Revision of(ArchetypeSource source) {
        return new Revision(source.revision(), Spelling.keyword(source.format().name()), source.text());
    }
}

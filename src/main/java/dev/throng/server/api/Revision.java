package dev.throng.server.api;

import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.document.Spelling;
import dev.throng.server.store.ArchetypeStore.StoredRevision;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One saved text of an archetype. {@code savedAt} is null if the release that stored it kept no times. */
record Revision(long revision, @Nullable Instant savedAt, String format, String source) {
    static Revision of(StoredRevision stored) {
        ArchetypeSource source = stored.source();
        return new Revision(source.revision(), stored.savedAt(), formatOf(source), source.text());
    }

    static String formatOf(ArchetypeSource source) {
        return Spelling.keyword(source.format().name());
    }
}

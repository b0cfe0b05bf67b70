package dev.throng.server.archetypes;

import dev.throng.engine.archetype.Archetype;

/** An archetype with the number of the library's change that put it, which deletes and restarts never reuse. */
public record Tagged(Archetype archetype, long change) {
    /** The ETag, with its quotes. A fresh store counts from 1 again, so the text is part of it. */
    public String tag() {
        String digest = Archetypes.digestOf(archetype.source().text());
        return '"' + (change + "-" + digest.substring(0, 16)) + '"';
    }
}

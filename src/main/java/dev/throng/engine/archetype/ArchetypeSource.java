package dev.throng.engine.archetype;

import dev.throng.engine.document.Format;

/** One revision of an archetype, as its author wrote it. */
public record ArchetypeSource(String name, long revision, Format format, String text) {}

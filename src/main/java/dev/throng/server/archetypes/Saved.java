package dev.throng.server.archetypes;

import dev.throng.engine.archetype.Archetype;

/** An archetype as it was, or in a dry run would be, saved. */
public record Saved(Archetype archetype, boolean created) {}

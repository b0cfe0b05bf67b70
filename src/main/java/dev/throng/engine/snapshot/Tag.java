package dev.throng.engine.snapshot;

/** What kind of value follows in a snapshot. The ordinals are stored, so new ones go last. */
enum Tag {
    ABSENT,
    NOTHING,
    FALSE,
    TRUE,
    NUMBER,
    TEXT,
    VECTOR,
    AGENT,
    LIST,
    MAP,
    PLAYBACK,
    PATH,
    /** The number of a list or map that came earlier. From format 2. */
    REPEAT,
    VECTOR_WITH_Z,
    PATH_WITH_Z,
    /** From version 3 of the agents' section. */
    RETIMED_PLAYBACK
}

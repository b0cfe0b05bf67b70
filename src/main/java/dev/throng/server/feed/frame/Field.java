package dev.throng.server.feed.frame;

import java.util.List;
import java.util.Locale;

/** The parts of an agent that are sent on their own when they change. */
public enum Field {
    ARCHETYPE,
    TEAM,
    POSITION,
    VELOCITY,
    FACING,
    RADIUS,
    HP,
    MAX_HP,
    DEAD,
    INVULNERABLE,
    FLASH,
    STATE,
    TASK,
    ACTION,
    ANIMATIONS,
    PUBLISHED,
    EFFECTS,
    DORMANT;

    static final List<Field> IN_ORDER = List.of(values());
    static final int ALL = (1 << values().length) - 1;

    private final String key = name().toLowerCase(Locale.ROOT);

    /** Its name in JSON. */
    String key() {
        return key;
    }

    @SuppressWarnings("EnumOrdinal") // The bits never leave this process.
    int bit() {
        return 1 << ordinal();
    }

    int bitIf(boolean changed) {
        return changed ? bit() : 0;
    }
}

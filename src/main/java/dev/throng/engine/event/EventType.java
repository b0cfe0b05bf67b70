package dev.throng.engine.event;

import dev.throng.engine.document.Spelling;

/** The kinds of event. Snapshots store the names. */
public enum EventType {
    SPAWNED,
    DAMAGED,
    HEALED,
    DIED,
    REVIVED,
    DESPAWNED,
    SIGNAL,
    TASK_REQUESTED,
    TASK_CANCELLED,
    AGENT_ERROR,
    EFFECT_STARTED,
    EFFECT_ENDED,
    PROJECTILE_FIRED,
    PROJECTILE_ENDED,
    LEVEL_CHANGED,
    ENTERED_REGION,
    LEFT_REGION;

    public String word() {
        return Spelling.keyword(name());
    }
}

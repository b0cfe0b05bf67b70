package dev.throng.engine.module;

import dev.throng.engine.document.Spelling;

/** The state machine's states. Rows store the ordinal, so new ones go last. */
public enum State {
    IDLE(0),
    PATROL(0),
    ALERT(0.6),
    CHASE(0.8),
    ATTACK(1),
    SEARCH(0.3),
    RETREAT(0.5),
    DEAD(0);

    private final double alertLevel;
    private final String word = Spelling.keyword(name());

    State(double alertLevel) {
        this.alertLevel = alertLevel;
    }

    public String word() {
        return word;
    }

    double alertLevel() {
        return alertLevel;
    }
}

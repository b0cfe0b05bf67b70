package dev.throng.engine.spec;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.throng.engine.document.Spelling;

/** Who drives a world's ticks. It never changes their results. */
public enum ClockMode {
    REALTIME,
    MANUAL;

    @JsonValue
    public String word() {
        return Spelling.keyword(name());
    }
}

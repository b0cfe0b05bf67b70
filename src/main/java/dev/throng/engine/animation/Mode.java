package dev.throng.engine.animation;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.throng.engine.document.Spelling;

/** What a playback does on leaving its range of frames. */
public enum Mode {
    ONCE,
    LOOP,
    PING_PONG;

    @JsonValue
    public String word() {
        return Spelling.keyword(name());
    }
}

package dev.throng.engine.tree;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.throng.engine.document.Spelling;

/** Where a node stands. Rows store the ordinal. */
public enum Status {
    FRESH,
    RUNNING,
    FAILURE,
    SUCCESS;

    public static Status of(boolean succeeded) {
        return succeeded ? SUCCESS : FAILURE;
    }

    @JsonValue
    public String word() {
        return Spelling.keyword(name());
    }
}

package dev.throng.engine.tree;

import org.jspecify.annotations.Nullable;

/** What identifies a node to people. The fields are those of {@link NodeView}. */
public record NodeLabel(
        int id,
        String type,
        @Nullable String name,
        @Nullable String detail,
        int line,
        @Nullable String inheritedFrom) {
    /** Its name if it was given one, else its type. */
    public String title() {
        return name == null ? type : name;
    }
}

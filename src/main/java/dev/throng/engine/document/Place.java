package dev.throng.engine.document;

import org.jspecify.annotations.Nullable;

/** Where a value stands in its document. The path is only spelled out when a fault needs it. */
public record Place(@Nullable Place parent, @Nullable String key, int index, int line) {
    public static Place root(int line) {
        return new Place(null, null, 0, line);
    }

    public Place key(String name, int atLine) {
        return new Place(this, name, 0, atLine);
    }

    public Place item(int position, int atLine) {
        return new Place(this, null, position, atLine);
    }

    /** Such as {@code tree.sequence[0].wait}; empty for the document itself. */
    public String path() {
        if (parent == null) {
            return "";
        }
        String above = parent.path();
        if (key == null) {
            return above + "[" + index + "]";
        }
        return above.isEmpty() ? key : above + "." + key;
    }
}

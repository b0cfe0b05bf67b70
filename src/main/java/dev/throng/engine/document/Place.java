package dev.throng.engine.document;

import org.jspecify.annotations.Nullable;

/**
 * Where a value stands in its document. The path is only spelled out when a fault needs it.
 *
 * @param inheritance null, unless the value was written in a document that the one being read extends
 */
public record Place(
        @Nullable Place parent,
        @Nullable String key,
        int index,
        int line,
        @Nullable Inheritance inheritance) {
    /** The document that the path and the line are of, and the place that brings it into the one being read. */
    public record Inheritance(String document, Place via) {}

    public static Place root(int line) {
        return new Place(null, null, 0, line, null);
    }

    public Place key(String name, int atLine) {
        return new Place(this, name, 0, atLine, inheritance);
    }

    public Place item(int position, int atLine) {
        return new Place(this, null, position, atLine, inheritance);
    }

    /** The root of another document, which this place brings in. */
    public Place inherited(String document, int atLine) {
        return new Place(null, null, 0, atLine, new Inheritance(document, this));
    }

    public @Nullable String inheritedFrom() {
        return inheritance == null ? null : inheritance.document();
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

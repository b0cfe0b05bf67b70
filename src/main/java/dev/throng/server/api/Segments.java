package dev.throng.server.api;

import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Place;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;

/** Reads the parts of a path. */
final class Segments {
    private static final Type<Long> WHOLE = Types.whole(0, Long.MAX_VALUE);

    private Segments() {}

    /** The name of something to be made. */
    static String name(String text) {
        return read("name", Types.NAME, text);
    }

    static long agent(String text) {
        return read("id", WHOLE, text);
    }

    static int node(String text) {
        return read("node", Types.integer(0, Integer.MAX_VALUE), text);
    }

    private static <T> T read(String part, Type<T> type, String text) {
        return type.readDocument(new Value.Scalar(Place.root(0).key(part, 0), text, false), Limits.DEFAULT);
    }
}

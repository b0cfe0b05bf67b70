package dev.throng.engine.event;

/** A field of an event, as its JSON has it. One name has one kind in all events. */
public record EventField(String name, Kind kind, boolean nullable) {
    public enum Kind {
        TEXT,
        NUMBER,
        INTEGER,
        FLAG,
        VECTOR,
        MAP,
        TEXTS,
        VECTORS;

        EventField named(String name) {
            return new EventField(name, this, false);
        }

        EventField orNull(String name) {
            return new EventField(name, this, true);
        }
    }
}

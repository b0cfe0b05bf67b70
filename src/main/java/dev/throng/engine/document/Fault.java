package dev.throng.engine.document;

/** An error or a warning about one place in a document. Lines count from 1. */
public record Fault(String path, int line, String message) {
    /** The fault of an inherited value lies where it is inherited, and its message says where it was written. */
    public Fault(Place place, String message) {
        this(own(place).path(), own(place).line(), origin(place) + message);
    }

    /** For a fault whose path starts at {@code value} and that has no line: the same in the value's document. */
    public Fault within(Value value) {
        String whole = value.place().path() + "." + path;
        return new Fault(whole, value.lineOf(whole), message);
    }

    private static Place own(Place place) {
        return place.inheritance() == null ? place : place.inheritance().via();
    }

    private static String origin(Place place) {
        String document = place.inheritedFrom();
        return document == null
                ? ""
                : "in " + Spelling.quote(document) + ", " + new Fault(place.path(), place.line(), "");
    }

    @Override
    public String toString() {
        return "line " + line + ": " + (path.isEmpty() ? "" : path + ": ") + message;
    }
}

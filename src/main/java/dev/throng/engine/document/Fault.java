package dev.throng.engine.document;

/** An error or a warning about one place in a document. Lines count from 1. */
public record Fault(String path, int line, String message) {
    public Fault(Place place, String message) {
        this(place.path(), place.line(), message);
    }

    @Override
    public String toString() {
        return "line " + line + ": " + (path.isEmpty() ? "" : path + ": ") + message;
    }
}

package dev.throng.engine.document;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a {@link Shape} read from one map. A faulty or absent key holds its default, if it has one. */
public final class Fields {
    private final Place place;

    /** A chain, since a map has few keys and every command makes several maps. */
    private @Nullable Entry last;

    private boolean complete = true;

    private static final class Entry {
        final String key;
        final @Nullable Entry previous;

        /** Null unless the author wrote a value. */
        @Nullable
        Place place;

        @Nullable
        Object value;

        boolean isNull;

        Entry(String key, @Nullable Entry previous) {
            this.key = key;
            this.previous = previous;
        }
    }

    Fields(Place place) {
        this.place = place;
    }

    public Place place() {
        return place;
    }

    /** Where the key was written, or the map's own place if it was left out. */
    public Place placeOf(Property<?> property) {
        Entry entry = entryOf(property);
        return entry == null || entry.place == null ? place : entry.place;
    }

    /** Whether the author wrote the key. */
    public boolean mentions(Property<?> property) {
        Entry entry = entryOf(property);
        return entry != null && entry.place != null;
    }

    /** Whether the author set the key to null, which otherwise counts as leaving it out. */
    public boolean isNull(Property<?> property) {
        Entry entry = entryOf(property);
        return entry != null && entry.isNull;
    }

    public boolean has(Property<?> property) {
        return find(property) != null;
    }

    /** Whether every required key could be read. */
    public boolean isComplete() {
        return complete;
    }

    /** The value of a property that is required or has a default. */
    public <T> T get(Property<T> property) {
        return Objects.requireNonNull(find(property), property.name());
    }

    @SuppressWarnings("unchecked") // Only the property's own type fills its entry.
    public <T> @Nullable T find(Property<T> property) {
        Entry entry = entryOf(property);
        return entry == null ? null : (T) entry.value;
    }

    public <T> T getOr(Property<T> property, T fallback) {
        return Objects.requireNonNullElse(find(property), fallback);
    }

    void put(Property<?> property, Place at, @Nullable Object value) {
        entryFor(property).place = at;
        supply(property, value);
    }

    /** Gives a key a value that the author did not write. */
    public void supply(Property<?> property, @Nullable Object value) {
        if (value != null) {
            entryFor(property).value = value;
        }
    }

    void putNull(Property<?> property) {
        entryFor(property).isNull = true;
    }

    void markIncomplete() {
        complete = false;
    }

    private @Nullable Entry entryOf(Property<?> property) {
        Entry entry = last;
        while (entry != null && !entry.key.equals(property.name())) {
            entry = entry.previous;
        }
        return entry;
    }

    private Entry entryFor(Property<?> property) {
        Entry entry = entryOf(property);
        if (entry == null) {
            entry = new Entry(property.name(), last);
            last = entry;
        }
        return entry;
    }
}

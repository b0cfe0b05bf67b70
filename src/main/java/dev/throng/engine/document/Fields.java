package dev.throng.engine.document;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a {@link Shape} read from one map. A faulty or absent key holds its default, if it has one. */
public final class Fields {
    private final Place place;
    private final Map<String, Object> values = new HashMap<>();
    private final Map<String, Place> places = new HashMap<>();
    private List<String> nulls = List.of();
    private boolean complete = true;

    Fields(Place place) {
        this.place = place;
    }

    public Place place() {
        return place;
    }

    /** Where the key was written, or the map's own place if it was left out. */
    public Place placeOf(Property<?> property) {
        return places.getOrDefault(property.name(), place);
    }

    /** Whether the author wrote the key. */
    public boolean mentions(Property<?> property) {
        return places.containsKey(property.name());
    }

    /** Whether the author set the key to null, which otherwise counts as leaving it out. */
    public boolean isNull(Property<?> property) {
        return nulls.contains(property.name());
    }

    public boolean has(Property<?> property) {
        return values.containsKey(property.name());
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
        return (T) values.get(property.name());
    }

    public <T> T getOr(Property<T> property, T fallback) {
        return Objects.requireNonNullElse(find(property), fallback);
    }

    void put(Property<?> property, Place at, @Nullable Object value) {
        places.put(property.name(), at);
        supply(property, value);
    }

    /** Gives a key a value that the author did not write. */
    public void supply(Property<?> property, @Nullable Object value) {
        if (value != null) {
            values.put(property.name(), value);
        }
    }

    void putNull(Property<?> property) {
        nulls = Stream.concat(nulls.stream(), Stream.of(property.name())).toList();
    }

    void markIncomplete() {
        complete = false;
    }
}

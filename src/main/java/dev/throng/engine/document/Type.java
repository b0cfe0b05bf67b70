package dev.throng.engine.document;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a property accepts.
 *
 * @param name as the reference shows it, such as "number"
 * @param schema its JSON Schema, which nobody may change
 */
public record Type<T>(String name, ObjectNode schema, Reader<T> reader) {

    /** Gives a value's meaning, or records why it has none and returns null. */
    public interface Reader<T> {
        @Nullable
        T read(Value value, Faults faults);
    }

    /** A second step, which may refuse what the first accepted. */
    public interface Refiner<T, R> {
        @Nullable
        R refine(T read, Value value, Faults faults);
    }

    public @Nullable T read(Value value, Faults faults) {
        return reader.read(value, faults);
    }

    public <R> Type<R> then(Refiner<T, R> refiner) {
        return new Type<>(name, schema, (value, faults) -> {
            T read = read(value, faults);
            return read == null ? null : refiner.refine(read, value, faults);
        });
    }

    public Type<T> named(String otherName) {
        return new Type<>(otherName, schema, reader);
    }

    /** Reads a whole document, or throws {@link InvalidDocumentException} with all its faults. */
    public T readDocument(Value document, Limits limits) {
        Faults faults = new Faults(limits);
        T read = read(document, faults);
        faults.throwIfAny();
        return Objects.requireNonNull(read);
    }
}

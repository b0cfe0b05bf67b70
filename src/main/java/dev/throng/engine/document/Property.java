package dev.throng.engine.document;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * One key of a map, declared once. Reading, the JSON Schemas and the reference all derive from it.
 *
 * @param fallback the default, as an author would write it
 * @param unit such as "seconds"; empty if there is none
 */
public record Property<T>(
        String name,
        Type<T> type,
        boolean required,
        @Nullable String fallback,
        String unit,
        String meaning) {

    public static <T> Property<T> required(String name, Type<T> type, String meaning) {
        return new Property<>(name, type, true, null, "", meaning);
    }

    public static <T> Property<T> optional(String name, Type<T> type, String meaning) {
        return new Property<>(name, type, false, null, "", meaning);
    }

    public static <T> Property<T> of(String name, Type<T> type, String fallback, String meaning) {
        return new Property<>(name, type, false, fallback, "", meaning);
    }

    public Property<T> in(String unitName) {
        return new Property<>(name, type, required, fallback, unitName, meaning);
    }

    /** The default as data, for schemas and the reference. */
    public @Nullable JsonNode defaultJson() {
        if (fallback == null) {
            return null;
        }
        if (type.equals(Types.BOOL)) {
            return JsonNodeFactory.instance.booleanNode(Boolean.parseBoolean(fallback));
        }
        return Types.parseNumber(fallback) == null
                ? JsonNodeFactory.instance.stringNode(fallback)
                : JsonNodeFactory.instance.numberNode(new BigDecimal(fallback));
    }

    ObjectNode schema() {
        ObjectNode schema = type.schema().deepCopy();
        schema.put("description", unit.isEmpty() ? meaning : meaning + " In " + unit + ".");
        return fallback == null ? schema : schema.set("default", defaultJson());
    }
}

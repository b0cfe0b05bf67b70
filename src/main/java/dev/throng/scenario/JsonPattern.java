package dev.throng.scenario;

import dev.throng.engine.document.Fault;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.event.EventType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Some of the fields of an event or an agent, as its JSON has them. Fields that are left out may hold anything. */
public record JsonPattern(Value.Entries fields) {
    /** Forgives the rounding of sums such as 0.1 + 0.2. */
    private static final double TOLERANCE = 1e-9;

    boolean matches(JsonNode json) {
        return matches(fields, json);
    }

    /** For an event's pattern. */
    EventType type() {
        return EventType.valueOf(
                spell(Objects.requireNonNull(fields.find("type"))).toUpperCase(Locale.ROOT));
    }

    /**
     * For an event's pattern: a warning for each key that its type does not declare.
     *
     * @throws InvalidDocumentException for such a key that is a slip for another
     */
    List<Fault> checkKeys() {
        List<String> known = new ArrayList<>(List.of("seq", "tick", "type", "agent"));
        type().fields().forEach(field -> known.add(field.name()));
        List<Fault> warnings = new ArrayList<>();
        fields.entries().forEach((key, value) -> {
            if (known.contains(key)) {
                return;
            }
            if (Spelling.nearest(key, known) != null) {
                throw new InvalidDocumentException(value.place(), Spelling.unknown("key", key, known));
            }
            warnings.add(new Fault(value.place(), "no " + type().word() + " event has " + Spelling.quote(key)));
        });
        return warnings;
    }

    /** The field's value, if it is a whole number. */
    @Nullable
    Long id(String key) {
        Double number = fields.find(key) instanceof Value.Scalar scalar ? Types.parseNumber(scalar.text()) : null;
        return number == null ? null : Long.valueOf(number.longValue());
    }

    /** What {@code json} holds for the pattern's keys. */
    JsonNode counterpartIn(JsonNode json) {
        ObjectNode found = JsonNodeFactory.instance.objectNode();
        fields.entries().keySet().forEach(key -> found.set(key, field(json, key)));
        return found;
    }

    @Override
    public String toString() {
        return spell(fields);
    }

    private static boolean matches(Value wanted, JsonNode found) {
        if (wanted instanceof Value.Entries map) {
            return found.isObject()
                    && map.entries().entrySet().stream()
                            .allMatch(entry -> matches(entry.getValue(), field(found, entry.getKey())));
        }
        if (wanted instanceof Value.Items list) {
            return found.isArray()
                    && found.size() == list.items().size()
                    && IntStream.range(0, found.size())
                            .allMatch(i -> matches(list.items().get(i), found.path(i)));
        }
        if (!(wanted instanceof Value.Scalar scalar)) {
            return found.isNull() || found.isMissingNode();
        }
        if (found.isNumber()) {
            Double number = Types.parseNumber(scalar.text());
            return number != null && Math.abs(number - found.asDouble()) <= TOLERANCE;
        }
        return found.isBoolean()
                ? Objects.equals(Types.parseBool(scalar.text()), found.asBoolean())
                : found.isString() && found.asString().equals(scalar.text());
    }

    private static JsonNode field(JsonNode json, String key) {
        return json.path(json.has(key) ? key : Spelling.keyword(key));
    }

    static String spell(Value value) {
        if (value instanceof Value.Entries map) {
            return map.entries().entrySet().stream()
                    .map(entry -> entry.getKey() + ": " + spell(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (value instanceof Value.Items list) {
            return list.items().stream().map(JsonPattern::spell).collect(Collectors.joining(", ", "[", "]"));
        }
        return value instanceof Value.Scalar scalar ? scalar.text() : "null";
    }
}

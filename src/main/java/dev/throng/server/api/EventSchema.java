package dev.throng.server.api;

import static java.util.stream.Collectors.joining;

import dev.throng.engine.document.Types;
import dev.throng.engine.event.EventField;
import dev.throng.engine.event.EventType;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Derives one schema for all events from {@link EventType}. A field's description names the types that have it. */
final class EventSchema {
    private EventSchema() {}

    static ObjectNode derive() {
        ObjectNode schema =
                Types.schema("object").put("description", "Clients ignore types and fields that they do not know.");
        schema.putArray("required").add("seq").add("tick").add("type").add("agent");
        ObjectNode properties = schema.putObject("properties")
                .set("seq", Types.schema("integer"))
                .set("tick", Types.schema("integer"))
                .set("type", Types.schema("string").put("description", words(type -> true)))
                .set("agent", Types.schema("integer").put("description", "0 for an event about no agent"));
        for (EventType type : EventType.values()) {
            type.fields().forEach(field -> properties.set(field.name(), of(field)));
        }
        return schema;
    }

    private static ObjectNode of(EventField field) {
        ObjectNode schema = switch (field.kind()) {
            case TEXT -> Types.schema("string");
            case NUMBER -> Types.schema("number");
            case INTEGER -> Types.schema("integer").put("format", "int64");
            case FLAG -> Types.schema("boolean");
            case VECTOR -> vector();
            case MAP -> Types.schema("object");
            case TEXTS -> Types.schema("array").set("items", Types.schema("string"));
            case VECTORS -> Types.schema("array").set("items", vector());
        };
        if (field.nullable() && schema.has("type")) {
            schema.set("type", schema.arrayNode().add(schema.get("type")).add("null"));
        } else if (field.nullable()) {
            schema = Types.anyOf(schema, Types.schema("null"));
        }
        return schema.put("description", words(type -> type.fields().contains(field)));
    }

    private static ObjectNode vector() {
        return JsonNodeFactory.instance.objectNode().put("$ref", "#/components/schemas/Vec");
    }

    private static String words(Predicate<EventType> filter) {
        return Stream.of(EventType.values()).filter(filter).map(EventType::word).collect(joining(", "));
    }
}

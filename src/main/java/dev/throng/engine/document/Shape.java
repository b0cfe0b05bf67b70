package dev.throng.engine.document;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A map with a fixed set of keys. */
public final class Shape {
    /** How a JSON file tells an editor where its schema is. */
    public static final Property<String> SCHEMA_ADDRESS =
            Property.optional("$schema", Types.TEXT, "The address of this schema, for editors. Throng ignores it.");

    private final Map<String, Property<?>> properties = new LinkedHashMap<>();

    /** Those that get a default or a fault when they are left out. */
    private final Property<?>[] needed;

    public Shape(Collection<? extends Property<?>> declared) {
        declared.forEach(property -> properties.put(property.name(), property));
        needed = properties.values().stream()
                .filter(property -> property.required() || property.fallback() != null)
                .toArray(Property<?>[]::new);
    }

    public static Shape of(Property<?>... declared) {
        return new Shape(List.of(declared));
    }

    public Shape with(Property<?> more) {
        return new Shape(
                Stream.concat(Stream.of(more), properties.values().stream()).toList());
    }

    public Shape without(String key) {
        return new Shape(
                properties().stream().filter(each -> !each.name().equals(key)).toList());
    }

    /** The schema of a whole document of this shape, for editors. */
    public ObjectNode documentSchema(String title) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("$schema", "https://json-schema.org/draft/2020-12/schema")
                .put("title", title)
                .setAll(schema());
    }

    public List<Property<?>> properties() {
        return List.copyOf(properties.values());
    }

    /** Reads every key and reports every fault. A key set to null counts as left out. */
    public Fields read(Value value, Faults faults) {
        Fields fields = new Fields(value.place());
        if (value instanceof Value.Entries map) {
            for (Map.Entry<String, Value> entry : map.entries().entrySet()) {
                readEntry(entry.getKey(), entry.getValue(), fields, faults);
            }
        } else if (!(value instanceof Value.Blank)) {
            faults.expected("a map with " + String.join(", ", properties.keySet()), value);
            fields.markIncomplete();
        }
        for (Property<?> property : needed) {
            if (fields.has(property)) {
                continue;
            }
            if (property.fallback() != null) {
                Value fallback = new Value.Scalar(value.place(), property.fallback(), false);
                fields.supply(property, property.type().read(fallback, faults));
            } else {
                if (!fields.mentions(property) && (value instanceof Value.Entries || value instanceof Value.Blank)) {
                    faults.error(
                            value.place().key(property.name(), value.place().line()),
                            "'" + property.name() + "' is required");
                }
                fields.markIncomplete();
            }
        }
        return fields;
    }

    /** This shape as a type. {@code build} runs only when every required key could be read. */
    public <T> Type<T> as(String name, Function<Fields, T> build) {
        return new Type<>(name, schema(), (value, faults) -> {
            Fields fields = read(value, faults);
            return fields.isComplete() ? build.apply(fields) : null;
        });
    }

    /** This shape as a type, to be refined with checks that span several keys. */
    public Type<Fields> asFields(String name) {
        return as(name, fields -> fields);
    }

    public ObjectNode schema() {
        ObjectNode schema = Types.schema("object").put("additionalProperties", false);
        ObjectNode described = schema.putObject("properties");
        for (Property<?> property : properties.values()) {
            described.set(property.name(), property.schema());
            if (property.required()) {
                schema.withArrayProperty("required").add(property.name());
            }
        }
        return schema;
    }

    private void readEntry(String key, Value entry, Fields fields, Faults faults) {
        Property<?> property = properties.get(Spelling.keyword(key));
        if (property == null) {
            faults.error(entry.place(), Spelling.unknown("key", key, properties.keySet()));
        } else if (fields.mentions(property)) {
            faults.error(entry.place(), "duplicate key: '" + property.name() + "' is already set");
        } else if (!(entry instanceof Value.Blank)) {
            fields.put(property, entry.place(), property.type().read(entry, faults));
        } else {
            fields.putNull(property);
        }
    }
}

package dev.throng.engine.value;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.space.Geometry;
import dev.throng.engine.space.Vec;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A value outside the rows: in a command, an event, a list or a view. It serializes as plain JSON. */
public sealed interface Datum {
    Datum NULL = new Nothing();
    Datum TRUE = new Bool(true);
    Datum FALSE = new Bool(false);

    /** Reads any value that a variable could hold. A map must be a vector, and lists do not nest. */
    Type<Datum> TYPE = new Type<>("value", JsonNodeFactory.instance.objectNode(), Datum::read);

    @JsonValue
    JsonNode toJson();

    static Datum of(boolean truth) {
        return truth ? TRUE : FALSE;
    }

    private static @Nullable Datum read(Value value, Faults faults) {
        if (value instanceof Value.Scalar scalar) {
            if (!scalar.quoted() && Types.parseNumber(scalar.text()) != null) {
                Double number = Types.NUMBER.read(value, faults);
                return number == null ? null : new Num(number);
            }
            if (!scalar.quoted() && Set.of("true", "false").contains(Spelling.keyword(scalar.text()))) {
                return of(Boolean.parseBoolean(scalar.text()));
            }
            String text = Types.TEXT.read(value, faults);
            return text == null ? null : new Text(text);
        }
        if (value instanceof Value.Entries) {
            Vec vector = Geometry.PLACE.read(value, faults);
            return vector == null ? null : Vector.of(vector);
        }
        if (value instanceof Value.Items) {
            List<Datum> items = Types.list(TYPE).read(value, faults);
            if (items != null && items.stream().anyMatch(Items.class::isInstance)) {
                faults.error(value.place(), "a list cannot hold lists");
            }
            return items == null ? null : new Items(items);
        }
        return NULL;
    }

    record Nothing() implements Datum {
        @Override
        public JsonNode toJson() {
            return JsonNodeFactory.instance.nullNode();
        }
    }

    record Bool(boolean value) implements Datum {
        @Override
        public JsonNode toJson() {
            return JsonNodeFactory.instance.booleanNode(value);
        }
    }

    record Num(double value) implements Datum {
        /** Whole numbers go out without a fraction, so that typed clients can read counts and ids as integers. */
        @Override
        public JsonNode toJson() {
            return value == Math.rint(value) && Math.abs(value) <= Types.LARGEST
                    ? JsonNodeFactory.instance.numberNode((long) value)
                    : JsonNodeFactory.instance.numberNode(value);
        }
    }

    record Text(String value) implements Datum {
        @Override
        public JsonNode toJson() {
            return JsonNodeFactory.instance.stringNode(value);
        }
    }

    record Vector(double x, double y, @Nullable Double z) implements Datum {
        public Vector(double x, double y) {
            this(x, y, null);
        }

        /** {@code z} may be {@link dev.throng.engine.space.Point#NO_Z}. */
        public static Vector of(double x, double y, double z) {
            return Double.isNaN(z) ? new Vector(x, y) : new Vector(x, y, z);
        }

        public static Vector of(Vec vector) {
            return new Vector(vector.x(), vector.y(), vector.z());
        }

        public double zOr(double missing) {
            return z == null ? missing : z;
        }

        @Override
        public JsonNode toJson() {
            ObjectNode json = JsonNodeFactory.instance
                    .objectNode()
                    .set("x", new Num(x).toJson())
                    .set("y", new Num(y).toJson());
            return z == null ? json : json.set("z", new Num(z).toJson());
        }
    }

    record AgentId(long id) implements Datum {
        @Override
        public JsonNode toJson() {
            return JsonNodeFactory.instance.numberNode(id);
        }
    }

    record Items(List<Datum> items) implements Datum {
        @Override
        public JsonNode toJson() {
            ArrayNode json = JsonNodeFactory.instance.arrayNode();
            items.forEach(item -> json.add(item.toJson()));
            return json;
        }
    }

    /** Named values: an event's data or a task's arguments. No variable holds one. */
    record Entries(Map<String, Datum> entries) implements Datum {
        public static final Entries EMPTY = new Entries(Map.of());

        /** Each key with the value at its place. It takes the array over. */
        public static Entries of(List<String> keys, Datum... values) {
            return new Entries(new ArrayMap(keys, values));
        }

        @Override
        public JsonNode toJson() {
            ObjectNode json = JsonNodeFactory.instance.objectNode();
            entries.forEach((key, value) -> json.set(key, value.toJson()));
            return json;
        }
    }
}

package dev.throng.server.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.value.Datum;
import dev.throng.engine.world.SystemTypes;
import java.util.List;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.jsontype.NamedType;

/**
 * Commands and outcomes as the store keeps them: JSON that names each command by its op, and any other record by
 * its type. Those names and the names of the components are a stored format, and a fixture test holds them still.
 */
public final class Codec<T> {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .addMixIn(Command.class, Named.class)
            .registerSubtypes(SystemTypes.OPS.stream()
                    .map(op -> new NamedType(op.type(), op.storedName()))
                    .toArray(NamedType[]::new))
            .addMixIn(Outcome.class, Tagged.class)
            .addMixIn(Datum.class, TaggedDatum.class)
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .changeDefaultPropertyInclusion(inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_NULL))
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .build();

    public static final Codec<List<Command>> COMMANDS = new Codec<>(new TypeReference<List<Command>>() {});
    static final Codec<List<Outcome>> OUTCOMES = new Codec<>(new TypeReference<List<Outcome>>() {});

    private final ObjectWriter writer;
    private final ObjectReader reader;

    private Codec(TypeReference<T> type) {
        writer = MAPPER.writerFor(type);
        reader = MAPPER.readerFor(type);
    }

    byte[] encode(T value) {
        return writer.writeValueAsBytes(value);
    }

    /** The same bytes for equal values, whatever the order of their maps. */
    public byte[] encodeSorted(T value) {
        return writer.with(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS).writeValueAsBytes(value);
    }

    T decode(byte[] bytes) {
        return reader.readValue(bytes);
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
    interface Tagged {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
    interface Named {}

    /** The API's plain JSON would not tell an agent from a number, nor 0 from -0. */
    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
    interface TaggedDatum {
        @JsonValue(false)
        JsonNode toJson();
    }
}

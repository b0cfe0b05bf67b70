package dev.throng.scenario;

import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.event.EventType;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.world.CommandReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** How a document describes a scenario. */
public final class ScenarioReader {
    private static final Type<Double> SECONDS = Types.number(0, 86_400);
    private static final Type<EventType> EVENT_TYPE = Types.choice(EventType.class);
    private static final Type<JsonPattern> EVENT_PATTERN = new Type<>("event", eventSchema(), ScenarioReader::event);
    private static final Type<JsonPattern> AGENT_PATTERN = new Type<>(
            "map",
            Types.schema("object").put("minProperties", 1),
            (value, faults) ->
                    value instanceof Value.Entries map && !map.entries().isEmpty()
                            ? new JsonPattern(map)
                            : faults.expected("a map with some of an agent's fields", value));

    private static final Property<Long> AGENT = Property.optional(
            "agent",
            Types.whole(1, Long.MAX_VALUE),
            "Whom `that` and `has` are about. Ids count from 1, in the order of spawning.");
    private static final Property<Formula> THAT =
            Property.optional("that", Formula.BOOL, "A condition, as the agent's tree would write it.");
    private static final Property<JsonPattern> HAS =
            Property.optional("has", AGENT_PATTERN, "Some of the agent's fields, as the API gives them.");
    private static final Property<JsonPattern> EVENT =
            Property.optional("event", EVENT_PATTERN, "Some of the fields of an event that must happen.");
    private static final Property<JsonPattern> NO_EVENT =
            Property.optional("no_event", EVENT_PATTERN, "Some of the fields of an event that must not happen.");
    private static final Property<Double> WITHIN = Property.optional(
                    "within", SECONDS, "Run the world until it comes true, for at most this long.")
            .in("seconds");
    private static final Property<Double> FOR = Property.optional(
                    "for", SECONDS, "Run the world this long; it must hold all the while.")
            .in("seconds");

    private static final Property<Double> RUN =
            Property.optional("run", SECONDS, "Run the world this long.").in("seconds");
    private static final Property<Step> COMMAND = Property.optional(
            "command",
            CommandReader.COMMAND.then((command, value, faults) -> new Step.Send(command, value)),
            "Any command of a batch.");
    private static final Property<Step> EXPECT = Property.optional(
            "expect",
            Shape.of(AGENT, THAT, HAS, EVENT, NO_EVENT, WITHIN, FOR)
                    .asFields("expectation")
                    .then(ScenarioReader::expectation),
            "What must be so.");

    private static final Property<String> NAME =
            Property.optional("name", Types.TEXT, "What it shows. By default, the file's name.");
    private static final Property<String> DESCRIPTION =
            Property.optional("description", Types.DESCRIPTION, "For people.");
    private static final Property<Value> WORLD = Property.required(
            "world",
            new Type<>(
                    "world",
                    Types.anyOf(Types.schema("string"), WorldReader.schema().without("$schema")),
                    (value, faults) ->
                            value instanceof Value.Items ? faults.expected("a world or a file's name", value) : value),
            "A world's document, or the name of its file.");
    private static final Property<List<Step>> STEPS = Property.required(
            "steps",
            Types.list(Shape.of(RUN, COMMAND, EXPECT).asFields("step").then(ScenarioReader::step)),
            "What happens, in order. Each has one of `run`, `command` and `expect`.");
    private static final Shape SHAPE = Shape.of(NAME, DESCRIPTION, WORLD, STEPS, Shape.SCHEMA_ADDRESS);

    private ScenarioReader() {}

    public static ObjectNode schema() {
        ObjectNode schema = SHAPE.documentSchema("Throng scenario");
        schema.withObject("/properties/steps/items").put("minProperties", 1).put("maxProperties", 1);
        return schema;
    }

    /** Whether it has a key that only a scenario has. */
    public static boolean isScenario(Value document) {
        return document instanceof Value.Entries map
                && (map.find(STEPS.name()) != null || map.find(WORLD.name()) != null);
    }

    /** Throws {@link InvalidDocumentException} with every fault, but for those within its world. */
    public static Scenario read(Value document, String fileName) {
        Faults faults = new Faults(Limits.DEFAULT);
        Fields fields = SHAPE.read(document, faults);
        faults.throwIfAny();
        List<Step> steps = fields.get(STEPS);
        if (steps.stream().noneMatch(step -> step instanceof Step.OfAgent || step instanceof Step.OfEvent)) {
            throw new InvalidDocumentException(
                    fields.placeOf(STEPS), "a scenario with no 'expect' step cannot fail, and so tests nothing");
        }
        return new Scenario(fields.getOr(NAME, fileName), fields.get(WORLD), steps);
    }

    private static @Nullable Step step(Fields fields, Value value, Faults faults) {
        if (Stream.of(RUN, COMMAND, EXPECT).filter(fields::mentions).count() != 1) {
            return malformed(
                    fields, faults, "a step has exactly one of run, command and expect; start each with a dash");
        }
        return fields.has(RUN)
                ? new Step.Advance(fields.place(), fields.get(RUN))
                : fields.find(fields.has(COMMAND) ? COMMAND : EXPECT);
    }

    private static @Nullable Step expectation(Fields fields, Value value, Faults faults) {
        boolean isOfAgent = Stream.of(AGENT, THAT, HAS).anyMatch(fields::mentions);
        if (Stream.of(EVENT, NO_EVENT).filter(fields::mentions).count() + (isOfAgent ? 1 : 0) != 1) {
            return malformed(
                    fields, faults, "expect one thing: an 'event', 'no_event', or an 'agent' with 'that' or 'has'");
        }
        if (isOfAgent) {
            return ofAgent(fields, faults);
        }
        boolean wanted = fields.mentions(EVENT);
        if (fields.mentions(wanted ? FOR : WITHIN)) {
            return malformed(fields, faults, "'event' goes with 'within', and 'no_event' with 'for'");
        }
        JsonPattern pattern = fields.find(wanted ? EVENT : NO_EVENT);
        return pattern == null
                ? null
                : new Step.OfEvent(fields.place(), pattern, wanted, fields.find(wanted ? WITHIN : FOR));
    }

    private static @Nullable Step ofAgent(Fields fields, Faults faults) {
        if (!fields.mentions(AGENT) || !(fields.mentions(THAT) || fields.mentions(HAS))) {
            return malformed(fields, faults, "give an 'agent' together with 'that' or 'has'");
        }
        if (fields.mentions(WITHIN) && fields.mentions(FOR)) {
            return malformed(fields, faults, "give 'within' or 'for', not both");
        }
        return new Step.OfAgent(
                fields.place(),
                fields.getOr(AGENT, 0L),
                fields.find(THAT),
                fields.find(HAS),
                fields.getOr(WITHIN, fields.getOr(FOR, 0.0)),
                fields.has(FOR));
    }

    /** Silent where a fault within the map, such as a misspelt key, already explains it. */
    private static @Nullable Step malformed(Fields fields, Faults faults, String message) {
        String within = fields.place().path() + ".";
        if (faults.errors().stream().noneMatch(fault -> fault.path().startsWith(within))) {
            faults.error(fields.place(), message);
        }
        return null;
    }

    private static @Nullable JsonPattern event(Value value, Faults faults) {
        Value word = value instanceof Value.Entries map ? map.find("type") : null;
        if (word == null) {
            return faults.expected("a map with a 'type' (" + EVENT_TYPE.name() + ")", value);
        }
        EventType type = EVENT_TYPE.read(word, faults);
        if (type == null) {
            return null;
        }
        Map<String, Value> fields = new LinkedHashMap<>();
        ((Value.Entries) value).entries().forEach((key, field) -> fields.put(Spelling.keyword(key), field));
        fields.put("type", new Value.Scalar(word.place(), type.word(), false));
        return new JsonPattern(new Value.Entries(value.place(), fields));
    }

    private static ObjectNode eventSchema() {
        ObjectNode schema = Types.schema("object");
        schema.putArray("required").add("type");
        schema.putObject("properties").set("type", EVENT_TYPE.schema());
        return schema;
    }
}

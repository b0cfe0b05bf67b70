package dev.throng.engine.expression;

import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Place;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.value.Datum;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A variable as a {@code blackboard} declares it: by its first value, or as {@code {type, value}}. */
public record Declaration(Place place, ValueType type, Datum initial) {
    private static final Pattern IDENTIFIER = Pattern.compile("[\\p{L}_][\\p{L}0-9_]*");

    /** The parser takes these for operators or literals. */
    private static final Set<String> RESERVED = Set.of(
            "and", "or", "not", "true", "false", "null", "div", "mod", "eq", "ne", "lt", "le", "gt", "ge", "self",
            "it");

    public static final Type<String> NAME = Types.TEXT.named("variable").then((name, value, faults) -> {
        String fault = faultOf(name);
        if (fault != null) {
            faults.error(value.place(), fault);
        }
        return fault == null ? name : null;
    });

    private static final Property<ValueType> TYPE =
            Property.required("type", Types.choice(ValueType.class), "What it holds.");
    private static final Property<Value> VALUE = Property.optional("value", Types.ANY, "Its first value.");
    private static final Shape TYPED = Shape.of(TYPE, VALUE);

    public static final Type<Map<String, Declaration>> BLACKBOARD =
            Types.map(new Type<>("variable", Types.anyOf(TYPED.schema(), Types.ANY.schema()), Declaration::read));

    /** Why a text cannot name a variable, or null if it can. */
    static @Nullable String faultOf(String name) {
        if (!IDENTIFIER.matcher(name).matches()) {
            return Spelling.quote(name)
                    + " cannot name a variable: use letters, digits and _, and do not start with a digit";
        }
        return RESERVED.contains(Spelling.keyword(name))
                ? Spelling.quote(name) + " is a reserved word and cannot name a variable"
                : null;
    }

    private static @Nullable Declaration read(Value value, Faults faults) {
        if (value instanceof Value.Entries && !hasKey(value, Set.of("x", "y", "z"))) {
            return readTyped(value, faults);
        }
        if (value instanceof Value.Blank) {
            faults.error(value.place(), "give it a first value, or a type such as {type: agent}");
        }
        Datum initial = Objects.requireNonNullElse(Datum.TYPE.read(value, faults), Datum.NULL);
        // A quoted number or bool could be meant either way, so it stays text and serves as both.
        boolean isAmbiguous = initial instanceof Datum.Text text
                && (Types.parseNumber(text.value()) != null || Types.parseBool(text.value()) != null);
        return new Declaration(value.place(), isAmbiguous ? ValueType.ANY : ValueType.of(initial), initial);
    }

    private static Declaration readTyped(Value value, Faults faults) {
        Fields fields = TYPED.read(value, faults);
        ValueType type = fields.getOr(TYPE, ValueType.ANY);
        Value given = fields.find(VALUE);
        Datum datum =
                given == null ? null : type == ValueType.STRING ? text(given, faults) : Datum.TYPE.read(given, faults);
        if (type == ValueType.VECTOR && given == null && hasKey(value, Set.of(VALUE.name()))) {
            // Elsewhere a null counts as left out, but this is the one way to start a vector as null.
            return new Declaration(value.place(), type, Datum.NULL);
        }
        Datum accepted = datum == null ? type.initial() : type.accept(datum);
        if (datum != null && accepted == null) {
            faults.error(fields.placeOf(VALUE), type.mismatch(datum));
        }
        return new Declaration(value.place(), type, Objects.requireNonNullElse(accepted, type.initial()));
    }

    private static @Nullable Datum text(Value value, Faults faults) {
        String text = Types.TEXT.read(value, faults);
        return text == null ? null : new Datum.Text(text);
    }

    private static boolean hasKey(Value value, Set<String> keys) {
        return value instanceof Value.Entries map
                && map.entries().keySet().stream().map(Spelling::keyword).anyMatch(keys::contains);
    }
}

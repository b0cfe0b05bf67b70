package dev.throng.engine.expression;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.value.Datum;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The type of a variable or an expression. */
public enum ValueType {
    BOOL(Datum.FALSE),
    NUMBER(new Datum.Num(0)),
    STRING(new Datum.Text("")),
    VECTOR(new Datum.Vector(0, 0)),
    AGENT(Datum.NULL),
    LIST(new Datum.Items(List.of())),
    /** Known only when it runs, as a list's element is. */
    ANY(Datum.NULL);

    @SuppressWarnings("ImmutableEnumChecker") // These values are immutable.
    private final Datum initial;

    ValueType(Datum initial) {
        this.initial = initial;
    }

    public static ValueType of(Datum datum) {
        if (datum instanceof Datum.Bool) {
            return BOOL;
        } else if (datum instanceof Datum.Num) {
            return NUMBER;
        } else if (datum instanceof Datum.Text) {
            return STRING;
        } else if (datum instanceof Datum.Vector) {
            return VECTOR;
        } else if (datum instanceof Datum.AgentId) {
            return AGENT;
        }
        return datum instanceof Datum.Items ? LIST : ANY;
    }

    /** What a variable of this type holds until it is given a value. */
    public Datum initial() {
        return initial;
    }

    public String word() {
        return Spelling.keyword(name());
    }

    /** Such as "a number", for messages. */
    public String described() {
        return this == ANY ? "any value" : (this == AGENT ? "an " : "a ") + word();
    }

    /** The datum as this type, or null if it cannot be one. Quoted numbers and booleans count, and an agent is its id. */
    public @Nullable Datum accept(Datum datum) {
        if (this == ANY || of(datum) == this) {
            return datum;
        }
        if (datum instanceof Datum.Nothing) {
            return this == VECTOR || this == AGENT ? datum : null;
        }
        if (datum instanceof Datum.Text text) {
            Double number = Types.parseNumber(text.value());
            if (number != null && (this == NUMBER || this == AGENT)) {
                return accept(new Datum.Num(number));
            }
            Boolean truth = Types.parseBool(text.value());
            return this == BOOL && truth != null ? Datum.of(truth) : null;
        }
        return this == AGENT && datum instanceof Datum.Num id && id.value() >= 1 && id.value() == Math.rint(id.value())
                ? new Datum.AgentId((long) id.value())
                : null;
    }

    /** Why {@link #accept} refused a datum. */
    public String mismatch(Datum datum) {
        String found = datum instanceof Datum.Text text
                ? "the text " + Spelling.quote(text.value())
                : datum.toJson().toString();
        return "expected " + described() + (this == AGENT ? "'s id" : "") + " but found "
                + (datum instanceof Datum.Items ? "a list" : found);
    }
}

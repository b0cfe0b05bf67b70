package dev.throng.engine.command;

import dev.throng.engine.document.Property;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.value.Datum;
import java.util.Map;

/** What ops of several subjects take. */
public final class CommandFields {
    public static final Type<Long> ID = Types.whole(1, Long.MAX_VALUE);

    public static final Property<Long> AGENT = Property.required("agent", ID, "The agent's id.");
    public static final Property<Long> SOURCE = Property.optional("source", ID, "The id of the agent that did it.");
    public static final Property<Map<String, Datum>> BLACKBOARD =
            Property.optional("blackboard", Types.map(Datum.TYPE), "Variables to set. An agent is written as its id.");
    public static final Property<Double> HIT_POINTS =
            Property.required("amount", Types.NOT_NEGATIVE, "How much.").in("hit points");

    private CommandFields() {}
}

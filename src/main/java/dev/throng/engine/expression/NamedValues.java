package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Datum;
import dev.throng.engine.agent.EvaluationException;
import dev.throng.engine.document.Limits;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A map of expressions: an event's data, a task's arguments or a spawn's blackboard. */
public final class NamedValues {
    private final Map<String, Expression> expressions;
    private final Datum.@Nullable Entries constant;

    public NamedValues(Map<String, Expression> expressions) {
        this.expressions = expressions;
        Map<String, Datum> literals = new LinkedHashMap<>();
        expressions.forEach((name, expression) ->
                Optional.ofNullable(expression.constant()).ifPresent(datum -> literals.put(name, datum)));
        constant =
                literals.size() == expressions.size() ? new Datum.Entries(Collections.unmodifiableMap(literals)) : null;
    }

    public Map<String, Expression> expressions() {
        return expressions;
    }

    /** The values for an agent. Throws if one is missing, or if they would make too large an event. */
    public Datum.Entries of(Agent agent) {
        Datum.Entries entries = constant != null ? constant : evaluate(agent);
        int limit = agent.stage().limits().eventDataBytes();
        if (constant == null && mostBytes(entries) > limit && bytes(entries) > limit) {
            throw new EvaluationException(tooLarge(limit));
        }
        return entries;
    }

    /** Why literal values could never be sent, or null if they can. */
    public @Nullable String fault(Limits limits) {
        return constant != null && bytes(constant) > limits.eventDataBytes() ? tooLarge(limits.eventDataBytes()) : null;
    }

    private Datum.Entries evaluate(Agent agent) {
        Map<String, Datum> values = new LinkedHashMap<>();
        expressions.forEach((name, expression) -> values.put(name, expression.neededValue(agent)));
        return new Datum.Entries(Collections.unmodifiableMap(values));
    }

    private static String tooLarge(int limit) {
        return "the data is too large: " + Limits.past(limit, "bytes", "event-data-bytes");
    }

    private static int bytes(Datum datum) {
        return datum.toJson().toString().getBytes(StandardCharsets.UTF_8).length;
    }

    /** A cheap upper bound on {@link #bytes}, which spares nearly all data from being written out to be measured. */
    private static long mostBytes(Datum datum) {
        long most = 64;
        if (datum instanceof Datum.Text text) {
            most += 6L * text.value().length();
        } else if (datum instanceof Datum.Items list) {
            most += list.items().stream().mapToLong(NamedValues::mostBytes).sum();
        } else if (datum instanceof Datum.Entries map) {
            for (Map.Entry<String, Datum> entry : map.entries().entrySet()) {
                most += 6L * entry.getKey().length() + mostBytes(entry.getValue());
            }
        }
        return most;
    }
}

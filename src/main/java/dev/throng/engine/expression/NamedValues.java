package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.EvaluationException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.value.Datum;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A map of expressions: an event's data, a task's arguments or a spawn's blackboard. */
public final class NamedValues {
    private final Map<String, Expression> expressions;
    private final List<String> names;
    private final List<Expression> values;
    private final Datum.@Nullable Entries constant;

    /** The most bytes that they can come to; only strings and lists have no bound. */
    private final long mostBytes;

    public NamedValues(Map<String, Expression> expressions) {
        this.expressions = expressions;
        names = List.copyOf(expressions.keySet());
        values = List.copyOf(expressions.values());
        boolean isBounded = values.stream()
                .map(Expression::type)
                .noneMatch(Set.of(ValueType.STRING, ValueType.LIST, ValueType.ANY)::contains);
        mostBytes = isBounded
                ? mostBytes(Datum.Entries.of(
                        names, names.stream().map(name -> Datum.NULL).toArray(Datum[]::new)))
                : Long.MAX_VALUE;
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
        int limit = agent.environment().limits().eventDataBytes();
        if (constant == null && mostBytes > limit && mostBytes(entries) > limit && bytes(entries) > limit) {
            throw new EvaluationException(tooLarge(limit));
        }
        return entries;
    }

    /** Why literal values could never be sent, or null if they can. */
    public @Nullable String fault(Limits limits) {
        return constant != null && bytes(constant) > limits.eventDataBytes() ? tooLarge(limits.eventDataBytes()) : null;
    }

    private Datum.Entries evaluate(Agent agent) {
        Datum[] data = new Datum[values.size()];
        for (int i = 0; i < data.length; i++) {
            data[i] = values.get(i).neededValue(agent);
        }
        return Datum.Entries.of(names, data);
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

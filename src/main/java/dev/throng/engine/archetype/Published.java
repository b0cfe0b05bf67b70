package dev.throng.engine.archetype;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.expression.BuiltIns;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Variable;
import dev.throng.engine.value.Datum;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The variables that an archetype puts on the feed. The limits keep one agent within one message. */
public final class Published {
    private static final int MOST_VARIABLES = 32;
    private static final int LONGEST_NAME = 64;
    private static final int MOST_CHARACTERS = 2048;
    private static final int CHARACTERS_PER_ITEM = 8;

    static final Property<List<Value>> PROPERTY = Property.optional(
            "publish",
            Types.list(Types.TEXT.named("variable").then((name, value, faults) -> value)),
            "The variables that go on the feed, as the agent's `published`.");

    private final List<String> names;
    private final List<Expression> variables;

    private Published(Map<String, Expression> byName) {
        names = List.copyOf(byName.keySet());
        variables = List.copyOf(byName.values());
    }

    static Published of(Fields document, Map<String, Variable> blackboard, BuiltIns builtIns, Faults faults) {
        List<Value> listed = document.getOr(PROPERTY, List.of());
        listed.stream()
                .map(item -> ((Value.Scalar) item).text())
                .filter(name -> !blackboard.containsKey(name))
                .forEach(builtIns::find);
        Map<String, Expression> known = new LinkedHashMap<>(builtIns.live());
        known.putAll(blackboard);
        Map<String, Expression> chosen = new LinkedHashMap<>();
        for (Value item : listed) {
            String name = ((Value.Scalar) item).text();
            Expression variable = known.get(name);
            if (variable == null) {
                faults.error(item.place(), Spelling.unknown("variable", name, known.keySet()));
            } else if (name.length() > LONGEST_NAME) {
                faults.error(item.place(), "a published variable's name has at most " + LONGEST_NAME + " characters");
            } else {
                chosen.put(name, variable);
            }
        }
        if (chosen.size() > MOST_VARIABLES) {
            faults.error(document.placeOf(PROPERTY), "an archetype publishes at most " + MOST_VARIABLES + " variables");
        }
        return new Published(chosen);
    }

    boolean has(String name) {
        return names.contains(name);
    }

    /** In the order listed. A text or a list for which the earlier ones have left no room is null. */
    public Map<String, Datum> valuesOf(Agent agent) {
        if (names.isEmpty()) {
            return Map.of();
        }
        Datum[] values = new Datum[names.size()];
        int charactersLeft = MOST_CHARACTERS;
        for (int i = 0; i < values.length; i++) {
            Datum value = variables.get(i).value(agent);
            int size = characters(value);
            values[i] = size <= charactersLeft ? value : Datum.NULL;
            charactersLeft -= size <= charactersLeft ? size : 0;
        }
        return Datum.Entries.of(names, values).entries();
    }

    private static int characters(Datum value) {
        if (value instanceof Datum.Items list) {
            return list.items().stream()
                    .mapToInt(item -> CHARACTERS_PER_ITEM + characters(item))
                    .sum();
        }
        return value instanceof Datum.Text text ? text.value().length() : 0;
    }
}

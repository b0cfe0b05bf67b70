package dev.throng.engine.tree.task.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.EvaluationException;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.expression.Constant;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.space.Point;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.value.Datum;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of places. One that is written out is checked at load, and read without building the list. */
final class Waypoints {
    private final List<Expression> written = new ArrayList<>();
    private final @Nullable Expression list;

    Waypoints(Blueprint blueprint, Property<Formula> property) {
        Value value = blueprint.get(property).value();
        list = value instanceof Value.Items ? null : blueprint.expression(property);
        List<Formula> places = list == null ? Types.list(Formula.PLACE).read(value, blueprint.faults()) : null;
        if (places != null) {
            places.forEach(place -> written.add(blueprint.scope().compile(place, blueprint.faults())));
            if (places.isEmpty()) {
                blueprint.error(property, "give at least one waypoint");
            }
        }
    }

    int count(Agent agent) {
        return list == null ? written.size() : items(list, agent).size();
    }

    /** Sets {@code out} to a waypoint, or returns false if that one is null. */
    boolean locate(Agent agent, int index, Point out) {
        if (list == null) {
            return written.get(index).place(agent, out);
        }
        Datum item = items(list, agent).get(index);
        if (item instanceof Datum.Vector vector) {
            out.set(vector.x(), vector.y(), vector.zOr(Point.NO_Z));
            return Expression.asPlace(agent, out);
        }
        Datum other = ValueType.AGENT.accept(item);
        if (other == null) {
            throw new EvaluationException(ValueType.VECTOR.mismatch(item));
        }
        return Constant.of(other).place(agent, out);
    }

    private static List<Datum> items(Expression source, Agent agent) {
        return source.value(agent) instanceof Datum.Items all ? all.items() : List.of();
    }
}

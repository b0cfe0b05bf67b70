package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.EvaluationException;
import dev.throng.engine.value.Datum;
import java.util.List;

/** The {@link Operation}s on lists, and on values of any type. */
public final class BoxedValues {
    private BoxedValues() {}

    /** With a missing value it is neither true nor false. */
    public static Datum equal(Datum one, Datum other, Agent agent) {
        boolean isMissing = one instanceof Datum.Nothing || other instanceof Datum.Nothing;
        return isMissing ? Datum.NULL : Datum.of(same(one, other, agent));
    }

    /** Null is the same as null. Of two vectors, a missing z counts as 0. */
    public static boolean same(Datum one, Datum other, Agent agent) {
        if (one instanceof Datum.Vector a && other instanceof Datum.Vector b) {
            return Double.compare(a.x(), b.x()) == 0
                    && Double.compare(a.y(), b.y()) == 0
                    && (!agent.hasFloors() || a.zOr(0) == b.zOr(0));
        }
        return one.equals(other);
    }

    public static Datum listOf(Datum item) {
        if (item instanceof Datum.Items) {
            throw new EvaluationException("a list cannot hold lists");
        }
        return new Datum.Items(List.of(item));
    }

    public static Datum join(Datum head, Datum tail) {
        List<Datum> first = itemsOf(head);
        List<Datum> second = itemsOf(tail);
        Datum[] all = first.toArray(new Datum[first.size() + second.size()]);
        for (int i = 0; i < second.size(); i++) {
            all[first.size() + i] = second.get(i);
        }
        return new Datum.Items(List.of(all));
    }

    public static Datum element(double index, Datum list) {
        return list instanceof Datum.Items all
                        && index >= 0
                        && index < all.items().size()
                ? all.items().get((int) index)
                : Datum.NULL;
    }

    public static double size(@Needed Datum list) {
        return itemsOf(list).size();
    }

    /** A list that came as JSON holds agents as their ids. */
    public static boolean contains(@Needed Datum list, Datum value, Agent agent) {
        List<Datum> items = itemsOf(list);
        if (value instanceof Datum.Vector) {
            return items.stream().anyMatch(item -> same(item, value, agent));
        }
        return items.contains(value)
                || (value instanceof Datum.AgentId other && items.contains(new Datum.Num((double) other.id())));
    }

    private static List<Datum> itemsOf(Datum list) {
        return ((Datum.Items) list).items();
    }
}

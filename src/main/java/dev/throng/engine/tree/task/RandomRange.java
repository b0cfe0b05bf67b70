package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.space.Point;
import dev.throng.engine.tree.Blueprint;

/** Two bounds. If they cross, the one that was written wins over a default, and otherwise the upper one. */
public final class RandomRange {
    private final Amount min;
    private final Amount max;
    private final boolean minWins;

    public RandomRange(Blueprint blueprint, Property<Formula> minProperty, Property<Formula> maxProperty) {
        min = blueprint.amount(minProperty);
        max = blueprint.amount(maxProperty);
        minWins = !blueprint.fields().mentions(maxProperty);
    }

    public double draw(Agent agent) {
        double low = min.of(agent);
        double high = max.of(agent);
        return low <= high ? agent.random(low, high) : minWins ? low : high;
    }

    /** Draws a point from the ring between the bounds, and returns its outer radius. */
    public double drawAround(Agent agent, double x, double y, Point out) {
        double low = min.of(agent);
        double high = minWins ? Math.max(low, max.of(agent)) : max.of(agent);
        agent.randomPoint(x, y, Math.min(low, high), high, out);
        return high;
    }
}

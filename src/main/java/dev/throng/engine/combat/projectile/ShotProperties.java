package dev.throng.engine.combat.projectile;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import java.util.List;
import java.util.function.BiFunction;

/** What the node and the op both say of a {@link Shot}. */
final class ShotProperties<N> {
    static final Property<Integer> PIERCE = Property.of(
            "pierce", Types.integer(0, 64), "0", "How many further victims it can hit after the first, each once.");
    static final Property<String> KIND =
            Property.optional("kind", Types.NAME, "Tells the game what to draw, such as `arrow`.");

    /** From one corner of the largest world to the other, and a little more. */
    private static final double LONGEST = 3 * Environment.EDGE;

    final Property<N> range;
    final Property<N> amount;
    final Property<N> hitRadius;

    /** {@code between} reads a number within a range: an op takes a literal, and a node an expression too. */
    ShotProperties(BiFunction<Double, Double, Type<N>> between) {
        range = Property.of("range", between.apply(0.0, LONGEST), "30", "How far it flies.")
                .in("world units");
        amount = Property.of("amount", between.apply(0.0, Types.LARGEST), "10", "The damage to each victim.")
                .in("hit points");
        hitRadius = Property.of(
                        "hit_radius", between.apply(0.0, LONGEST), "0", "Its own radius, which adds to a victim's.")
                .in("world units");
    }

    List<Property<?>> all() {
        return List.of(range, amount, hitRadius, PIERCE, KIND);
    }
}

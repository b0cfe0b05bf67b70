package dev.throng.engine.combat.effect;

import dev.throng.engine.document.Property;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import java.util.List;
import java.util.function.BiFunction;

/** How the node and the op write a {@link StatusEffect}. */
final class EffectProperties<N> {
    static final Property<String> NAME = Property.required("effect", Types.NAME, "The effect's name.");
    static final Property<String> ENDED =
            Property.optional("effect", Types.NAME, "The effect's name. With none, all effects end.");
    static final Property<Boolean> STUN =
            Property.of("stun", Types.BOOL, "false", "Abort what runs, and hold the tree and the modules that act.");
    static final Property<Integer> MAX_STACKS = Property.of(
            "max_stacks",
            Types.integer(1, 1000),
            "1",
            "Each renewal adds a stack, up to this many. Stacks multiply the damage and the healing.");

    private static final double LARGEST_SCALE = 1000;

    final Property<N> duration;
    final Property<N> damagePerSecond;
    final Property<N> healPerSecond;
    final Property<N> speedScale;
    final Property<N> damageTakenScale;

    /** {@code between} reads a number within a range: an op takes a literal, and a node an expression too. */
    EffectProperties(BiFunction<Double, Double, Type<N>> between) {
        Type<N> notNegative = between.apply(0.0, Types.LARGEST);
        Type<N> scale = between.apply(0.0, LARGEST_SCALE);
        duration = Property.optional("duration", notNegative, "How long it lasts; until it is removed if left out.")
                .in("seconds");
        damagePerSecond = Property.of("damage_per_second", notNegative, "0", "Lands each second and at the end.")
                .in("hit points");
        healPerSecond = Property.of("heal_per_second", notNegative, "0", "Lands each second and at the end.")
                .in("hit points");
        speedScale = Property.of("speed_scale", scale, "1", "Multiplies the speed of its movers.");
        damageTakenScale = Property.of("damage_taken_scale", scale, "1", "Multiplies all damage that it takes.");
    }

    List<Property<?>> all() {
        return List.of(NAME, duration, damagePerSecond, healPerSecond, speedScale, damageTakenScale, STUN, MAX_STACKS);
    }
}

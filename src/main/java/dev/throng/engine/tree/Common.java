package dev.throng.engine.tree;

import dev.throng.engine.animation.ActionPlayer;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.expression.Declaration;
import dev.throng.engine.expression.Formula;
import java.util.Map;

/** Properties that several nodes and modules have. */
public final class Common {
    public static final Type<Integer> LAYER_NUMBER = Types.integer(0, ActionPlayer.LAYERS - 1);

    public static final Property<Integer> LAYER =
            Property.of("layer", LAYER_NUMBER, "1", "The animation layer, 0 to 7.");

    public static final Property<String> ACTION =
            Property.of("action", Types.TEXT, "", "The clip. With none, the node fails.");
    public static final Property<Formula> VEL_LERP = Property.of(
            "vel_lerp",
            Formula.FRACTION,
            "0.2",
            "How much of the gap to the wanted velocity closes in 1/60 s; 1 is at once.");

    private Common() {}

    public static Property<Formula> seconds(String name, String fallback, String meaning) {
        return Property.of(name, Formula.NOT_NEGATIVE, fallback, meaning).in("seconds");
    }

    public static Property<Formula> distance(String name, String fallback, String meaning) {
        return Property.of(name, Formula.NOT_NEGATIVE, fallback, meaning).in("world units");
    }

    /** A distance that is unlimited, or unused, when it is left out. */
    public static Property<Formula> optionalDistance(String name, String meaning) {
        return Property.optional(name, Formula.NOT_NEGATIVE, meaning).in("world units");
    }

    public static Property<Formula> speed(String fallback) {
        return Property.of("speed", Formula.NOT_NEGATIVE, fallback, "How fast it goes.")
                .in("world units a second");
    }

    public static Property<Boolean> flag(String name, boolean fallback, String meaning) {
        return Property.of(name, Types.BOOL, String.valueOf(fallback), meaning);
    }

    public static Property<Formula> target(String meaning) {
        return Property.required("target", Formula.PLACE, meaning);
    }

    public static Property<String> variable(String meaning) {
        return Property.required("variable", Declaration.NAME, meaning);
    }

    public static Property<Map<String, Formula>> values(String name, String meaning) {
        return Property.optional(name, Types.map(Formula.ANY), meaning + " Each value is an expression.");
    }
}

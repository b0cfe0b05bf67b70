package dev.throng.engine.agent;

import static dev.throng.engine.state.Slot.Content.AGENT;
import static dev.throng.engine.state.Slot.Content.BYTE;
import static dev.throng.engine.state.Slot.Content.DOUBLE;
import static dev.throng.engine.state.Slot.Content.LONG;

import dev.throng.engine.state.Layout;

/** The slots that every row starts with. Their offsets are constants, so reading one costs a single load. */
public final class Slots {
    private static final Layout CORE = new Layout();

    public static final int DEAD = CORE.reserve("core/dead", BYTE);
    public static final int INVULNERABLE = CORE.reserve("core/invulnerable", BYTE);
    /** Damage has landed since the last tick. */
    public static final int DAMAGE_PENDING = CORE.reserve("core/damage_pending", BYTE);
    /** This is the first tick after damage. */
    public static final int JUST_DAMAGED = CORE.reserve("core/just_damaged", BYTE);
    /** Damage has landed since the tree last ran. */
    public static final int TOOK_DAMAGE = CORE.reserve("core/took_damage", BYTE);

    public static final int HAS_AMMO = CORE.reserve("core/has_ammo", BYTE);

    /** The tree chose a facing when it last ran. */
    public static final int FACED = CORE.reserve("core/faced", BYTE);

    /** The tree was in a {@code play_animation} when it last ran, so the agent does not make way. */
    public static final int HOLDS_GROUND = CORE.reserve("core/holds_ground", BYTE);

    /** Those at its goal left it no way in, in the last tick. */
    public static final int BOXED_IN = CORE.reserve("crowd/boxed_in", BYTE);

    /** Where it goes in place of a goal that it has no way to; 0 while it knows of no such trouble. */
    public static final int VANTAGE = CORE.reserve("crowd/vantage", BYTE);

    public static final int RANDOM = CORE.reserve("core/random", LONG);
    public static final int LAST_ATTACKER = CORE.reserve("core/last_attacker", AGENT);

    private static final Layout SENSES = CORE.extended();

    // The rest exist only in archetypes with a module that perceives or acts on perception.
    public static final int CAN_SEE = SENSES.reserve("senses/can_see", BYTE);
    public static final int LINE_OF_SIGHT = SENSES.reserve("senses/line_of_sight", BYTE);
    public static final int IN_ATTACK_RANGE = SENSES.reserve("senses/in_attack_range", BYTE);
    public static final int TARGET = SENSES.reserve("senses/target", AGENT);
    public static final int DISTANCE = SENSES.reserve("senses/distance", DOUBLE);
    public static final int LAST_SEEN = reserveVector(SENSES, "senses/last_seen");

    /** From a vector's slot, which holds x, to its y and to the flag that says it is not null. */
    public static final int VECTOR_Y = 8;

    public static final int VECTOR_PRESENT = 16;

    /** In that flag, says that the vector also has a z. */
    static final int PRESENT_WITH_Z = 2;

    private Slots() {}

    public static Layout newLayout(boolean withSenses) {
        return (withSenses ? SENSES : CORE).extended();
    }

    public static int reserveVector(Layout layout, String key) {
        int x = layout.reserveX(key + "/x");
        layout.reserve(key + "/y", DOUBLE);
        layout.reserve(key + "/present", BYTE);
        return x;
    }
}

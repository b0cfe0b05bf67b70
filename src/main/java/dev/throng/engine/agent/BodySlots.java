package dev.throng.engine.agent;

import static dev.throng.engine.state.Slot.Content.AGENT;
import static dev.throng.engine.state.Slot.Content.BYTE;
import static dev.throng.engine.state.Slot.Content.DOUBLE;
import static dev.throng.engine.state.Slot.Content.INT;

import dev.throng.engine.state.Layout;

/** The slots of a {@link Body}, which are the same for all archetypes. An INT slot that holds a distance or a share holds a float. */
public final class BodySlots {
    private static final Layout FLAT = new Layout();

    public static final int VELOCITY_X = FLAT.reserveX("core/velocity_x");
    public static final int VELOCITY_Y = FLAT.reserve("core/velocity_y", DOUBLE);
    static final int FACING = FLAT.reserve("core/facing", DOUBLE);

    // The standing order, which crowd.Order explains.
    public static final int AIM_X = FLAT.reserve("order/aim_x", DOUBLE);
    public static final int AIM_Y = FLAT.reserve("order/aim_y", DOUBLE);
    public static final int SPEED = FLAT.reserve("order/speed", DOUBLE);
    public static final int GOAL_X = FLAT.reserveX("order/goal_x");
    public static final int GOAL_Y = FLAT.reserve("order/goal_y", DOUBLE);
    public static final int GOAL_AGENT = FLAT.reserve("order/goal_agent", AGENT);
    public static final int EASING = FLAT.reserve("order/easing", INT);
    public static final int REACH = FLAT.reserve("order/reach", INT);
    public static final int BRAKING = FLAT.reserve("order/braking", INT);
    public static final int LENGTH_AFTER_AIM = FLAT.reserve("order/length_after_aim", INT);
    public static final int KIND = FLAT.reserve("order/kind", BYTE);
    public static final int OPTIONS = FLAT.reserve("order/options", BYTE);

    public static final int MOVING = FLAT.reserve("core/moving", BYTE);

    /** A wall cut the last step short. */
    public static final int BUMPED = FLAT.reserve("core/bumped", BYTE);

    /** It looks where it goes, and {@link #FACING} is out of date. */
    static final int FACES_AHEAD = FLAT.reserve("core/faces_ahead", BYTE);

    /** An ally may come within touch before the body next looks round. */
    public static final int CLOSE = FLAT.reserve("crowd/close", BYTE);

    /** Its last step in the crowd was worked out for this tick as well. */
    public static final int COASTS = FLAT.reserve("crowd/coasts", BYTE);

    /** How far it turns from its way to pass somebody. */
    public static final int VEER = FLAT.reserve("crowd/veer", BYTE);

    /** How long the crowd has checked it, while it still shows as moving. */
    public static final int CALM_TICKS = FLAT.reserve("crowd/calm_ticks", BYTE);

    public static final int DETOURS = FLAT.reserve("crowd/detours", BYTE);

    /** A digest of where its goal was, to tell whether that has moved. */
    public static final int GOAL_PLACE = FLAT.reserve("crowd/goal_place", BYTE);

    public static final int LOOKS_WAITED = FLAT.reserve("crowd/looks_waited", BYTE);
    public static final int LOOKS_HELD = FLAT.reserve("crowd/looks_held", INT);

    /** The low bits of the tick until which one that has stopped stays put in a crowd. */
    public static final int PAUSE_END = FLAT.reserve("crowd/pause_end", INT);

    /** The least distance that it has had left to go. */
    public static final int LEAST_LEFT = FLAT.reserve("crowd/least_left", INT);

    private static final Layout WITH_HEIGHTS = FLAT.withHeights();

    // Only in a world with floors.
    static final int VELOCITY_Z = WITH_HEIGHTS.zOf(VELOCITY_X);
    public static final int GOAL_Z = WITH_HEIGHTS.zOf(GOAL_X);

    private BodySlots() {}

    public static Layout layout(boolean hasFloors) {
        return hasFloors ? WITH_HEIGHTS : FLAT;
    }
}

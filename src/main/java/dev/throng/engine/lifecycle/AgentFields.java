package dev.throng.engine.lifecycle;

import dev.throng.engine.document.Property;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Geometry;
import dev.throng.engine.space.Vec;
import dev.throng.engine.team.Teams;

/** What the ops {@code spawn} and {@code update} both say of an agent. */
final class AgentFields {
    /** A game's own angles come back as it sent them, unless they are more than a turn. */
    private static final Type<Double> ANGLE = Types.number(-1e6, 1e6)
            .then((angle, value, faults) -> Math.abs(angle) <= Angles.TURN ? angle : Angles.wrap(angle));

    static final Property<Vec> POSITION = Property.optional(
            "position", Geometry.PLACE, "Where. A place inside a wall gives way to the nearest free one.");
    static final Property<Double> FACING =
            Property.optional("facing", ANGLE, "The angle from +x toward +y.").in("radians");
    static final Property<String> TEAM =
            Property.optional("team", Teams.NAME, "Agents of different teams are hostile.");
    static final Property<Double> HP =
            Property.optional("hp", Types.NOT_NEGATIVE, "Its hit points, up to `max_hp`. At 0 it is dead.");
    static final Property<Double> MAX_HP =
            Property.optional("max_hp", Types.POSITIVE, "The most hit points it can have.");
    static final Property<Boolean> INVULNERABLE =
            Property.optional("invulnerable", Types.BOOL, "It gets its `damaged` events but keeps its `hp`.");

    private AgentFields() {}
}

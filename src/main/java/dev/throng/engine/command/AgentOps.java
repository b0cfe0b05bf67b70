package dev.throng.engine.command;

import static dev.throng.engine.command.CommonFields.BLACKBOARD;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.team.Teams;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Geometry;
import dev.throng.engine.space.Vec;
import java.util.Map;

/** The ops that make and change agents. */
final class AgentOps {
    /** A game's own angles come back as it sent them, unless they are more than a turn. */
    private static final Type<Double> ANGLE = Types.number(-1e6, 1e6)
            .then((angle, value, faults) -> Math.abs(angle) <= Angles.TURN ? angle : Angles.wrap(angle));

    static final Property<String> ARCHETYPE = Property.required("archetype", Types.NAME, "What to spawn.");
    private static final Property<Integer> COUNT = Property.of(
            "count", Types.limited(1, Limits::spawnCount, "agents a request", "spawn-count"), "1", "How many.");
    private static final Property<Vec> POSITION = Property.optional(
            "position", Geometry.PLACE, "Where. A place inside a wall gives way to the nearest free one.");
    private static final Property<Double> SPREAD = Property.of(
                    "spread", Types.number(0, Environment.EDGE), "0", "They are scattered over a disc of this radius.")
            .in("world units");
    private static final Property<Vec> VELOCITY = Property.optional(
                    "velocity", Geometry.PLACE, "For a puppet, and only reported. Any other agent sets its own.")
            .in("world units a second");
    private static final Property<Double> FACING =
            Property.optional("facing", ANGLE, "The angle from +x toward +y.").in("radians");
    private static final Property<String> TEAM =
            Property.optional("team", Teams.NAME, "Agents of different teams are hostile.");
    private static final Property<Double> HP =
            Property.optional("hp", Types.NOT_NEGATIVE, "Its hit points, up to `max_hp`. At 0 it is dead.");
    private static final Property<Double> MAX_HP =
            Property.optional("max_hp", Types.POSITIVE, "The most hit points it can have.");
    private static final Property<Boolean> INVULNERABLE =
            Property.optional("invulnerable", Types.BOOL, "It gets its `damaged` events but keeps its `hp`.");

    static final Shape SPAWN_SHAPE =
            Shape.of(ARCHETYPE, COUNT, POSITION, SPREAD, FACING, TEAM, HP, MAX_HP, INVULNERABLE, BLACKBOARD);
    static final Shape UPDATE_SHAPE = Shape.of(POSITION, VELOCITY, FACING, TEAM, HP, MAX_HP, INVULNERABLE, BLACKBOARD);

    private AgentOps() {}

    static Command.Spawn spawn(Fields fields) {
        return new Command.Spawn(
                fields.get(ARCHETYPE),
                fields.get(COUNT),
                fields.getOr(POSITION, Vec.ZERO),
                fields.get(SPREAD),
                fields.getOr(FACING, 0.0),
                fields.find(TEAM),
                fields.find(HP),
                fields.find(MAX_HP),
                fields.getOr(INVULNERABLE, false),
                fields.getOr(BLACKBOARD, Map.of()));
    }

    static Command update(long agent, Fields fields) {
        return new Command.Update(
                agent,
                fields.find(POSITION),
                fields.find(VELOCITY),
                fields.find(FACING),
                fields.find(TEAM),
                fields.find(HP),
                fields.find(MAX_HP),
                fields.find(INVULNERABLE),
                fields.getOr(BLACKBOARD, Map.of()));
    }
}

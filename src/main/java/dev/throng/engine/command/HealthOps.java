package dev.throng.engine.command;

import static dev.throng.engine.command.CommonFields.SOURCE;

import dev.throng.engine.agent.team.Teams;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Types;
import dev.throng.engine.space.Geometry;
import dev.throng.engine.space.Vec;

/** The ops that damage and heal. */
final class HealthOps {
    private static final Property<Double> AMOUNT =
            Property.required("amount", Types.NOT_NEGATIVE, "How much.").in("hit points");
    private static final Property<Vec> CENTER = Property.required("center", Geometry.PLACE, "The middle of the area.");
    private static final Property<Double> RADIUS = Property.required(
                    "radius", Types.NOT_NEGATIVE, "Agents whose position is this near are hit.")
            .in("world units");
    private static final Property<String> VICTIMS = Property.optional("team", Teams.NAME, "Hit only this team.");
    private static final Property<Boolean> USE_RAYCAST =
            Property.of("use_raycast", Types.BOOL, "true", "Spare those behind a wall, as seen from `center`.");

    private static final Property<Double> FOV_ANGLE = Property.optional(
                    "fov_angle", Types.number(0, 360), "Hit only a cone this wide, from `center` along `facing`.")
            .in("degrees");
    private static final Property<Double> FACING = Property.optional(
                    "facing", Types.NUMBER, "The cone's direction; the source's facing if left out.")
            .in("radians");
    private static final Property<Double> KNOCKBACK = Property.optional(
                    "knockback", Types.NOT_NEGATIVE, "How far it pushes each victim away from `center`.")
            .in("world units");

    static final Shape AMOUNT_SHAPE = Shape.of(AMOUNT, SOURCE);
    static final Shape AREA_SHAPE =
            Shape.of(AMOUNT, CENTER, RADIUS, VICTIMS, SOURCE, USE_RAYCAST, FOV_ANGLE, FACING, KNOCKBACK);

    private HealthOps() {}

    static Command damage(long agent, Fields fields) {
        return new Command.Damage(agent, fields.get(AMOUNT), fields.find(SOURCE));
    }

    static Command heal(long agent, Fields fields) {
        return new Command.Heal(agent, fields.get(AMOUNT), fields.find(SOURCE));
    }

    static Command.AreaDamage areaDamage(Fields fields) {
        return new Command.AreaDamage(
                fields.get(AMOUNT),
                fields.get(CENTER),
                fields.get(RADIUS),
                fields.find(VICTIMS),
                fields.find(SOURCE),
                fields.get(USE_RAYCAST),
                fields.find(FOV_ANGLE),
                fields.find(FACING),
                fields.find(KNOCKBACK));
    }
}

package dev.throng.engine.combat;

import static dev.throng.engine.command.CommandFields.HIT_POINTS;
import static dev.throng.engine.command.CommandFields.SOURCE;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.space.Geometry;
import dev.throng.engine.space.Vec;
import dev.throng.engine.team.Teams;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code useRaycast} is true or null, so that a command without it is stored and fingerprinted in one way. */
public record AreaDamageCommand(
        double amount,
        Vec center,
        double radius,
        @Nullable String team,
        @Nullable Long source,
        @Nullable Boolean useRaycast,
        @Nullable Double fovAngle,
        @Nullable Double facing,
        @Nullable Double knockback)
        implements Command {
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

    private static final Shape SHAPE =
            Shape.of(HIT_POINTS, CENTER, RADIUS, VICTIMS, SOURCE, USE_RAYCAST, FOV_ANGLE, FACING, KNOCKBACK);
    public static final Type<AreaDamageCommand> TYPE = SHAPE.as("area damage", AreaDamageCommand::of);
    static final Op OP = Op.of("area_damage", AreaDamageCommand.class, SHAPE, AreaDamageCommand::of);

    public AreaDamageCommand {
        useRaycast = Objects.equals(useRaycast, true) ? useRaycast : null;
    }

    private static AreaDamageCommand of(Fields fields) {
        return new AreaDamageCommand(
                fields.get(HIT_POINTS),
                fields.get(CENTER),
                fields.get(RADIUS),
                fields.find(VICTIMS),
                fields.find(SOURCE),
                fields.get(USE_RAYCAST),
                fields.find(FOV_ANGLE),
                fields.find(FACING),
                fields.find(KNOCKBACK));
    }

    @Override
    public Outcome applyTo(Environment world) {
        if (fovAngle != null
                && facing == null
                && world.population().roster().find(Objects.requireNonNullElse(source, 0L)) == Refs.NONE) {
            return Outcome.invalid("facing", "a cone needs a 'facing', or a 'source' that exists");
        }
        List<Long> hit = world.system(Blasts.class).apply(this);
        if (hit.isEmpty() && team != null && !world.population().teams().has(team)) {
            return Outcome.done(List.of(
                    new Fault("team", 0, "no agent is on the team " + Spelling.quote(team) + ", so nobody was hit")));
        }
        return new Outcome.Done(hit);
    }

    @Override
    public boolean returnsIds() {
        return true;
    }
}

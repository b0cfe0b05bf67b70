package dev.throng.engine.combat.projectile;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.CommandFields;
import dev.throng.engine.command.Costs;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Types;
import dev.throng.engine.space.Geometry;
import dev.throng.engine.space.Vec;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

public record ShootCommand(Shot shot, @Nullable Long source) implements Command {
    private static final ShotProperties<Double> SHOT = new ShotProperties<>(Types::number);
    private static final Property<Long> SHOOTER = Property.optional(
            "source", CommandFields.ID, "The id of the shooter, whose hostiles it hits. With none it hits anybody.");
    private static final Property<Vec> POSITION = Property.required("position", Geometry.PLACE, "Where it starts.");
    private static final Property<Vec> VELOCITY = Property.required(
                    "velocity",
                    Geometry.PLACE.<Vec>then(
                            (velocity, value, faults) -> velocity.distanceTo(Vec.ZERO) >= Shot.LEAST_SPEED
                                    ? velocity
                                    : faults.expected("a speed of at least " + Types.spell(Shot.LEAST_SPEED), value)),
                    "Its direction and speed.")
            .in("world units a second");

    static final Op OP = Op.of(
            "shoot",
            ShootCommand.class,
            new Shape(SHOT.all()).with(VELOCITY).with(POSITION).with(SHOOTER),
            ShootCommand::of);

    private static ShootCommand of(Fields fields) {
        Shot shot = new Shot(
                fields.get(POSITION),
                fields.get(VELOCITY),
                fields.get(SHOT.range),
                fields.get(SHOT.amount),
                fields.get(SHOT.hitRadius),
                fields.get(ShotProperties.PIERCE),
                fields.find(ShotProperties.KIND));
        return new ShootCommand(shot, fields.find(SHOOTER));
    }

    @Override
    public long cost(Costs costs) {
        return costs.entries(shot.entries());
    }

    @Override
    public Outcome applyTo(Environment world) {
        return source == null ? fire(world, Refs.NONE) : Outcome.withAgent(world, source, ref -> fire(world, ref));
    }

    @Override
    public boolean returnsIds() {
        return true;
    }

    /** With no z, it starts at the shooter's eyes and flies level. */
    private Outcome fire(Environment world, long shooter) {
        Population population = world.population();
        Vec from = shot.position();
        Vec velocity = shot.velocity();
        double eyes = shooter == Refs.NONE
                ? 0
                : population.z(shooter) + population.type(shooter).eyeHeight();
        Shot placed = shot.along(
                world.vec(from.x(), from.y(), from.zOr(eyes)), world.vec(velocity.x(), velocity.y(), velocity.zOr(0)));
        if (placed.speed() < Shot.LEAST_SPEED) {
            return Outcome.invalid("velocity", "a flat world ignores z, which leaves it no speed");
        }
        Projectiles projectiles = world.system(Projectiles.class);
        long id = projectiles.fire(placed, shooter);
        return id != 0
                ? new Outcome.Done(List.of(id))
                : Outcome.conflict(
                        "op",
                        String.format(
                                Locale.ROOT,
                                "%,d projectiles are in the air, which is the world's max_projectiles",
                                projectiles.most()));
    }
}

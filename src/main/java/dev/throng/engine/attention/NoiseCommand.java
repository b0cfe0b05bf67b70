package dev.throng.engine.attention;

import static dev.throng.engine.command.CommandFields.ID;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Types;
import dev.throng.engine.runner.ArchetypeRunners;
import dev.throng.engine.space.Geometry;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import org.jspecify.annotations.Nullable;

public record NoiseCommand(
        Vec position, double radius, @Nullable Long source) implements Command {
    private static final Property<Vec> POSITION = Property.required("position", Geometry.PLACE, "Where it is made.");
    private static final Property<Double> RADIUS = Property.required(
                    "radius", Types.NOT_NEGATIVE, "How far it carries, inclusive. Walls do not stop it.")
            .in("world units");
    private static final Property<Long> MAKER =
            Property.optional("source", ID, "The id of the agent that made it. Only its hostiles then hear it.");

    static final Op OP = Op.of(
            "noise",
            NoiseCommand.class,
            Shape.of(POSITION, RADIUS, MAKER),
            fields -> new NoiseCommand(fields.get(POSITION), fields.get(RADIUS), fields.find(MAKER)));

    @Override
    public Outcome applyTo(Environment world) {
        return source == null ? sound(world, Refs.NONE) : Outcome.withAgent(world, source, ref -> sound(world, ref));
    }

    private Outcome sound(Environment world, long maker) {
        ArchetypeRunners runners = world.system(ArchetypeRunners.class);
        double z = world.heightOf(
                position, maker == Refs.NONE ? 0 : world.population().z(maker));
        Datum place = Datum.Vector.of(world.vec(position.x(), position.y(), z));
        for (long ref : world.locator().around(position, radius)) {
            if (world.isInReach(ref, position.x(), position.y(), z, radius)) {
                runners.of(ref).hear(world.cursor().at(ref), maker, place);
            }
        }
        return Outcome.DONE;
    }
}

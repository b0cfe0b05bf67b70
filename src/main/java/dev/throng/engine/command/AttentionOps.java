package dev.throng.engine.command;

import static dev.throng.engine.command.CommonFields.AGENT;
import static dev.throng.engine.command.CommonFields.ID;

import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Types;
import dev.throng.engine.space.Geometry;
import dev.throng.engine.space.Vec;

/** The ops that draw an agent's attention. */
final class AttentionOps {
    private static final Property<Vec> POSITION = Property.required("position", Geometry.PLACE, "Where it is made.");
    private static final Property<Double> RADIUS = Property.required(
                    "radius", Types.NOT_NEGATIVE, "How far it carries, inclusive. Walls do not stop it.")
            .in("world units");
    private static final Property<Long> MAKER =
            Property.optional("source", ID, "The id of the agent that made it. Only its hostiles then hear it.");
    private static final Property<Long> THREATENER =
            Property.required("source", ID, "The id of the agent that it is held against.");
    private static final Property<Double> AMOUNT = Property.required(
            "amount",
            Types.number(-Types.LARGEST, Types.LARGEST),
            "As much as that much damage adds. A negative amount takes threat away.");

    static final Shape NOISE_SHAPE = Shape.of(POSITION, RADIUS, MAKER);
    static final Shape THREAT_SHAPE = Shape.of(AGENT, THREATENER, AMOUNT);

    private AttentionOps() {}

    static Command noise(Fields fields) {
        return new Command.Noise(fields.get(POSITION), fields.get(RADIUS), fields.find(MAKER));
    }

    static Command addThreat(Fields fields) {
        return new Command.AddThreat(fields.get(AGENT), fields.get(THREATENER), fields.get(AMOUNT));
    }
}
